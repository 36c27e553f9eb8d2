#include "core/first_person/props.h"

#include "core/art/sprites.h"

#include <cmath>

namespace warren::raycast {
namespace {

using Finish = Panel::Finish;

constexpr Point towardsCamera{0, -1};
/// Between things that hang one over another.
constexpr float hair = 0.01F;

/// Whether a face that looks at `cell` along `outwards` has the camera in front of it.
bool facesCamera(Point cell, Point outwards) {
    return cell.x * outwards.x + cell.y * outwards.y <= 0;
}

class PropLister {
public:
    PropLister(const Stage& stage, const ViewState* state)
        : stage_(stage), scenery_(stage.scenery), dungeon_(scenery_.dungeon), state_(state) {}

    std::vector<Prop> list() && {
        for (const Stage::Hanging& hanging : stage_.hangings()) {
            addHanging(hanging);
        }
        for (const Point cell : Box{-viewRange, 0, viewRange, viewRange}.points()) {
            const Stage::Place& place = stage_.at(cell);
            if (place.cell.door != none) {
                addDoor(cell, dungeon_.layout.floors[stage_.camera.floor].doors[place.cell.door]);
            } else if (place.cell.fixture != none) {
                forEachPose({Thing::Kind::Fixture, place.cell.fixture},
                            [&] { addFixture(cell, dungeon_.fixtures[place.cell.fixture]); });
            }
            if (place.isOpen && cell.y > 0) {
                addFurniture(cell);
            }
        }
        addEnds();
        addMonsters();
        // A ray only ever gets further away in both x and y, so their sum orders all that it passes.
        std::ranges::stable_sort(props_, std::greater{}, [](const Prop& prop) {
            const Panel& panel = prop.panel;
            return std::pair(panel.plane == Panel::Plane::Flat,
                             std::abs(panel.least.x + panel.most.x) + panel.least.y + panel.most.y);
        });
        return std::move(props_);
    }

private:
    void add(Panel panel) { props_.push_back({std::move(panel), thing_, pose_}); }

    void forEachPose(Thing thing, const auto& addIt) {
        const std::vector<Pose> poses = scenery_.posesOf(thing);
        thing_ = poses.size() > 1 ? std::optional(thing) : std::nullopt;
        for (const Pose pose : state_ != nullptr ? std::vector{state_->poseOf(thing)} : poses) {
            pose_ = pose;
            if (pose.kind != Pose::Kind::Absent) {
                addIt();
            }
        }
        thing_.reset();
    }

    /// A sprite in the middle of a tile, or `nearer` than that. What is underfoot shows small, at the view's foot.
    void stand(Point cell, Recipe recipe, float side, float lift = 0, Finish finish = Finish::Sprite,
               float nearer = 0) {
        const float height = recipe.drawing.figure == Figure::StairsUp ? ceilingHeight : side;
        if (cell == Point{}) {
            add(Panel::upright({0, 0.48F - nearer / 8, 0.34F}, towardsCamera, 0.17F, 0.17F, std::move(recipe), finish));
        } else {
            add(Panel::upright({static_cast<float>(cell.x), static_cast<float>(cell.y) - nearer, lift}, towardsCamera,
                               side, height, std::move(recipe), finish));
        }
    }

    void mark(Point cell, Recipe recipe, float side) {
        if (cell == Point{}) {
            stand(cell, std::move(recipe), side, 0, Finish::Bright, -hair);
        } else {
            add(Panel::flat(cell, 0, side, std::move(recipe), Finish::Bright));
        }
    }

    /// A square on the wall that looks at `cell`, with its middle at `height`.
    void hang(Point cell, Point outwards, Recipe recipe, float side, float height, Finish finish, float off = hair) {
        if (facesCamera(cell, outwards)) {
            Spot foot = footOfWall(cell, outwards, off);
            foot.z = height - side / 2;
            add(Panel::upright(foot, outwards, side, side, std::move(recipe), finish));
        }
    }

    void addHanging(const Stage::Hanging& hanging) {
        constexpr std::array<Pixel, 4> cloths{0xff8c2434, 0xff2c4c8c, 0xff1f7078, 0xff3c2458};
        const Stone stone = stage_.at(hanging.cell).decor->stone();
        const bool isTorch = hanging.figure == Figure::Torch;
        hang(hanging.cell, hanging.outwards, {{hanging.figure, stone, 0, cloths.at(static_cast<std::size_t>(stone))}},
             1, hanging.figure == Figure::Niche ? 1 : 1.25F, isTorch ? Finish::Glowing : Finish::Masonry);
    }

    void addFurniture(Point cell) {
        for (const ArtTile tile : stage_.furnitureOn(cell)) {
            const Size size = *scenery_.textures.sizeOf(tile);
            const float scale = std::min(0.9F / static_cast<float>(scenery_.kit.cellPixels()),
                                         ceilingHeight / static_cast<float>(size.height));
            add(Panel::upright({static_cast<float>(cell.x), static_cast<float>(cell.y) + 0.1F}, towardsCamera,
                               static_cast<float>(size.width) * scale, static_cast<float>(size.height) * scale,
                               {{}, {{tile}}}, Finish::Sprite));
        }
    }

    /// One tile of a door, from the side that the camera is on.
    struct DoorTile {
        /// The tile in front of it.
        Point front;
        Point outwards;
        /// `FramePart`s.
        int parts = 0;
        Pixel colour = 0;
    };

    void addDoor(Point cell, const PlacedDoor& door) {
        const Point through = seenFrom(stage_.camera, stage_.camera.at + stepTowards(door.facing));
        const bool isFromSide = facesCamera(cell - through, through * -1);
        DoorTile tile{.outwards = isFromSide ? through * -1 : through};
        tile.front = cell + tile.outwards;
        if (!facesCamera(tile.front, tile.outwards) || !stage_.at(tile.front).isOpen) {
            return;
        }
        const auto holds = [&](int steps) {
            return door.tiles.contains(tileSeenAt(stage_.camera, cell + rightOf(tile) * steps));
        };
        const int length = static_cast<int>(door.tiles.area());
        const bool isMiddle = holds((length - 1) / 2) && holds(-((length - 1) / 2));
        tile.parts =
            (holds(-1) ? 0 : LeftPost) | (holds(1) ? 0 : RightPost) | (isMiddle && length % 2 == 1 ? Keystone : 0);
        const auto nearest = isFromSide ? door.fromSocket : door.toSocket;
        if (const auto socket = nearest ? nearest : isFromSide ? door.toSocket : door.fromSocket) {
            const Colour colour = dungeon_.layout.project().sockets[*socket].colour;
            tile.colour = 0xff000000 | Pixel{colour.red} << 16U | Pixel{colour.green} << 8U | colour.blue;
        }
        if (stage_.at(cell).looksOpen) {
            add(Panel::upright(footOfWall(tile.front, tile.outwards, 3 * hair), tile.outwards, 2, ceilingHeight,
                               {{Figure::Frame, stage_.at(tile.front).decor->stone(), tile.parts, tile.colour}},
                               Finish::Sprite));
        }
        if (!door.isGate) {
            return addOpenLeaves(tile);
        }
        const std::uint32_t gate = dungeon_.floors[stage_.camera.floor].firstGate + door.connection;
        forEachPose({Thing::Kind::Gate, gate}, [&] { addGate(tile, dungeon_.gates[gate], isMiddle); });
    }

    static Point rightOf(const DoorTile& tile) { return {-tile.outwards.y, tile.outwards.x}; }

    /// Swung back against the jambs.
    void addOpenLeaves(const DoorTile& tile) {
        const Point cell = tile.front - tile.outwards;
        for (const FramePart post : {LeftPost, RightPost}) {
            const Point offJamb = rightOf(tile) * (post == LeftPost ? 1 : -1);
            if ((tile.parts & post) != 0 && facesCamera(cell, offJamb)) {
                add(Panel::upright(footOfWall(cell, offJamb, 0.05F), offJamb, 0.55F, ceilingHeight,
                                   {{Figure::Leaf, {}, 0, tile.colour}}, Finish::Sprite));
            }
        }
    }

    void addGate(const DoorTile& tile, const Gate& gate, bool isMiddle) {
        constexpr float recess = -0.1F;
        const bool isBarred = gate.kind == DoorKind::Shut;
        const auto addLeaf = [&](float lift) {
            Spot foot = footOfWall(tile.front, tile.outwards, recess);
            foot.z = lift;
            add(Panel::upright(foot, tile.outwards, 1, ceilingHeight,
                               {{isBarred ? Figure::Portcullis : Figure::Leaf, {}, 0, tile.colour}}, Finish::Sprite));
            props_.back().panel.cell = tile.front;
        };
        if (pose_.kind == Pose::Kind::Disguised) {
            add(stage_.wallOf(tile.front, tile.outwards));
        } else if (pose_.kind == Pose::Kind::Shut) {
            addLeaf(0);
            if (gate.kind == DoorKind::Key && isMiddle) {
                const Recipe lock{{Figure::Lock, {}, 0, scenery_.colourOfItem(gate.key)}};
                hang(tile.front, tile.outwards, lock, 0.6F, eyeHeight, Finish::Bright, recess + hair);
                hang(tile.front, tile.outwards, scenery_.recipeOfItem(*stage_.at(tile.front).decor, gate.key), 0.46F,
                     eyeHeight, Finish::Bright, recess + 2 * hair);
            }
        } else if (isBarred) {
            addLeaf(1.2F);
        } else if (gate.kind != DoorKind::Secret) {
            addOpenLeaves(tile);
        }
    }

    void addItem(Point cell, const Decor& decor, std::uint32_t item) {
        if (item != none && dungeon_.items[item].heavy) {
            stand(cell, scenery_.recipeOfItem(decor, item), 0.7F, 0, Finish::Bright, 0.1F);
        } else {
            stand(cell, {{Figure::Halo, {}, 0, scenery_.colourOfItem(item)}}, 0.8F, 0, Finish::Glowing);
            stand(cell, scenery_.recipeOfItem(decor, item), 0.56F, 0.12F, Finish::Bright, hair);
        }
    }

    void addFixture(Point cell, const PlacedFixture& fixture) {
        const Point front = seenFrom(stage_.camera, fixture.site.stand());
        if (!stage_.at(front).isOpen) {
            return;
        }
        const Decor& decor = *stage_.at(front).decor;
        const bool isUsed = pose_.kind == Pose::Kind::Used;
        const auto recipe = [&](Figure figure, Pixel colour = 0) {
            return scenery_.recipeOf(decor, motifOf(dungeon_, fixture, isUsed),
                                     {figure, decor.stone(), isUsed ? 1 : 0, colour});
        };
        constexpr float reach = 0.87F;
        switch (fixture.what.kind) {
        case FixtureKind::Item:
            return addItem(cell, decor, fixture.item);
        case FixtureKind::Loot:
            return stand(cell, recipe(Figure::Chest), 0.75F, 0, Finish::Bright);
        case FixtureKind::Plate:
            mark(cell,
                 recipe(fixture.isPlate(PlateMode::Hold) ? Figure::HoldPlate : Figure::Plate,
                        isUsed ? 0xff2fa84f : 0xff2f7de1),
                 0.9F);
            return pose_.item == none ? void() : addItem(cell, decor, pose_.item);
        case FixtureKind::Trap:
            mark(cell, recipe(Figure::Plate, 0xffc8861c), 0.9F);
            return isUsed ? stand(cell, {{Figure::Spikes}}, 0.8F) : void();
        case FixtureKind::ItemSocket:
            hang(front, front - cell, recipe(Figure::Socket, scenery_.colourOfItem(fixture.item)), 0.7F, reach,
                 Finish::Bright);
            return isUsed ? hang(front, front - cell, scenery_.recipeOfItem(decor, fixture.item), 0.4F, reach,
                                 Finish::Glowing, 2 * hair)
                          : void();
        case FixtureKind::Switch:
            return hang(front, front - cell,
                        recipe(std::array{Figure::Lever, Figure::Valve, Figure::Console}.at(
                            static_cast<std::size_t>(fixture.what.style))),
                        0.7F, reach, Finish::Bright);
        case FixtureKind::Monster:
            return;
        }
    }

    /// Null for a tile that is out of sight.
    const Decor* decorAt(Point cell) const { return cell.y >= 0 ? stage_.at(cell).decor : nullptr; }

    void addEnds() {
        const DungeonFloor& floor = dungeon_.floors[stage_.camera.floor];
        if (stage_.camera.floor > 0 && floor.entry) {
            const Point cell = seenFrom(stage_.camera, floor.entry->at);
            if (const Decor* decor = decorAt(cell)) {
                stand(cell, scenery_.recipeOf(*decor, Motif::StairsUp, {Figure::StairsUp, decor->stone()}), 1);
            }
        }
        const auto& end = scenery_.levels[stage_.camera.floor].endTile;
        const Point cell = seenFrom(stage_.camera, end.value_or(Point{}));
        if (const Decor* decor = end ? decorAt(cell) : nullptr; decor != nullptr && floor.stairs) {
            mark(cell, scenery_.recipeOf(*decor, Motif::StairsDown, {Figure::StairsDown, decor->stone()}), 1);
            stand(cell, {{Figure::Banister, decor->stone()}}, 1, 0, Finish::Bright, -0.45F);
        } else if (decor != nullptr) {
            stand(cell, scenery_.recipeOf(*decor, Motif::Goal, {Figure::Goal, decor->stone()}), 1.2F, 0,
                  Finish::Bright);
        }
    }

    void addMonsters() {
        for (const auto& [fixture, position] : (state_ != nullptr ? *state_ : scenery_.start).monsters) {
            const Point cell = seenFrom(stage_.camera, position.at);
            if (const Decor* decor = decorAt(cell);
                decor != nullptr && position.floor == stage_.camera.floor && cell.y > 0) {
                const bool flies = dungeon_.fixtures[fixture].what.flying;
                stand(cell,
                      scenery_.recipeOf(*decor, flies ? Motif::Flyer : Motif::Monster,
                                        {flies ? Figure::Bat : Figure::Skeleton}),
                      flies ? 0.9F : 1.3F, flies ? 0.6F : 0, Finish::Sprite, 2 * hair);
            }
        }
    }

    const Stage& stage_;
    const Scenery& scenery_;
    const Dungeon& dungeon_;
    const ViewState* state_;
    std::vector<Prop> props_;
    /// What is being added.
    std::optional<Thing> thing_;
    Pose pose_;
};

} // namespace

std::vector<Prop> propsOf(const Stage& stage, const ViewState* state) {
    return PropLister(stage, state).list();
}

} // namespace warren::raycast
