#include "core/first_person/hotspot_boxes.h"
#include "core/first_person/view.h"
#include "core/playtest/route_moves.h"
#include "tests/core/play/puzzles.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

#include <future>

namespace warren::test {
namespace {

constexpr Size smallView{160, 90};

int channelOf(Pixel pixel, unsigned shift) {
    return static_cast<int>(pixel >> shift & 255U);
}

int greatestDifference(const Picture& a, const Picture& b) {
    int greatest = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            greatest =
                std::max(greatest, std::abs(channelOf(a.pixels[index], shift) - channelOf(b.pixels[index], shift)));
        }
    }
    return greatest;
}

/// Pixels in which one channel is more than twice each of the others.
auto countOfHue(const Picture& picture, unsigned shift) {
    return std::ranges::count_if(picture.pixels, [shift](Pixel pixel) {
        return channelOf(pixel, shift) >
               2 * std::max(channelOf(pixel, (shift + 8) % 24), channelOf(pixel, (shift + 16) % 24));
    });
}

Picture composed(LayeredView view, const ViewState& state) {
    for (const Patch& patch : view.patches) {
        if (state.poseOf(patch.thing) == patch.pose) {
            layOver(view.base, patch.picture, patch.at);
        }
    }
    return view.base;
}

/// Two tiles before the first gate, looking at it.
Camera cameraAtGate(const Dungeon& dungeon) {
    const PlacedDoor& door = dungeon.doorOf(0);
    return {0, door.tiles.topLeft() - stepTowards(door.facing) * 2, door.facing};
}

Picture pictureOfGate(const Dungeon& dungeon, std::optional<Pose::Kind> pose = {}) {
    ViewState state = viewStateOf(dungeon);
    state.gates[0].kind = pose.value_or(state.gates[0].kind);
    return ViewRenderer(dungeon, {}).render(cameraAtGate(dungeon), state, {320, 180});
}

TEST(Views, FillAPictureOfAnySize) {
    const auto dungeon = Puzzle("S-G").outcome().dungeon;
    const ViewRenderer renderer(*dungeon, {});
    for (const Size size : {Size{1, 1}, Size{7, 3}, Size{33, 201}, Size{401, 50}}) {
        const Picture picture = renderer.render(cameraAtGate(*dungeon), viewStateOf(*dungeon), size);
        EXPECT_EQ(picture.size, size);
        EXPECT_TRUE(std::ranges::all_of(picture.pixels, [](Pixel pixel) { return alphaOf(pixel) == 255; }));
    }
}

TEST(Views, AreTheSameOnAnyThreadWhateverWasDrawnBefore) {
    const auto dungeon = Puzzle("S-G").put("S", item("red")).outcome().dungeon;
    const ViewState state = viewStateOf(*dungeon);
    const ViewRenderer shared(*dungeon, {});
    const auto cameraFacing = [&](Facing facing) { return Camera{0, cameraAtGate(*dungeon).at, facing}; };
    std::vector<std::future<Picture>> pictures;
    pictures.reserve(allFacings.size());
    for (const Facing facing : allFacings) {
        pictures.push_back(std::async(std::launch::async,
                                      [&, facing] { return shared.render(cameraFacing(facing), state, smallView); }));
    }
    for (const std::uint32_t side : indexesOf(allFacings)) {
        EXPECT_TRUE(pictures[side].get() ==
                    ViewRenderer(*dungeon, {}).render(cameraFacing(allFacings[side]), state, smallView));
    }
}

TEST(Views, ShowWhichKeyAShutDoorNeeds) {
    const auto dungeon = Puzzle("S-G").door("S-G", DoorKind::Key, "red").put("S", item("red")).outcome().dungeon;
    const auto reds = [&](Pose::Kind pose) { return countOfHue(pictureOfGate(*dungeon, pose), 16); };
    Dungeon blue = *dungeon;
    blue.items[dungeon->gates[0].key].id = ItemId("blue");
    EXPECT_GT(reds(Pose::Kind::Shut), countOfHue(pictureOfGate(blue), 16) + 100);
    EXPECT_GT(reds(Pose::Kind::Shut), reds(Pose::Kind::Open) + 100);
}

TEST(Views, PaintADoorInTheColourOfItsSocket) {
    Puzzle puzzle("S-G");
    puzzle.project.sockets.push_back({SocketId("leaf"), {0, 255, 0}});
    Dungeon dungeon = *puzzle.outcome().dungeon;
    EXPECT_EQ(countOfHue(pictureOfGate(dungeon), 8), 0);
    dungeon.layout.floors[0].doors[0].fromSocket = 0;
    EXPECT_GT(countOfHue(pictureOfGate(dungeon), 8), 500);
}

TEST(Views, DrawASecretDoorExactlyAsWall) {
    int alike = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const auto dungeon = Puzzle("S-G").door("S-G", DoorKind::Secret).outcome(Seed{seed}).dungeon;
        Dungeon walled = *dungeon;
        walled.layout.floors[0].doors.clear();
        const Picture wall = ViewRenderer(walled, {}).render(cameraAtGate(*dungeon), viewStateOf(walled), {320, 180});
        // A true wall may have a torch or a banner there.
        alike += greatestDifference(pictureOfGate(*dungeon), wall) == 0 ? 1 : 0;
        EXPECT_GT(greatestDifference(pictureOfGate(*dungeon, Pose::Kind::Open), wall), 50);
    }
    EXPECT_GE(alike, 1);
}

TEST(Views, UseADesignersOwnTilesAndStoneWhereTheImageIsMissing) {
    Puzzle puzzle("S-G");
    const TilesetId own("own");
    puzzle.project.tilesets.push_back({.id = own, .image = "own.png"});
    puzzle.project.themes.emplace_back(
        ArtTheme{.id = ThemeId("own"), .tiles = {{Motif::Wall, {}, own, {0, 0}}, {Motif::Floor, {}, own, {1, 0}}}});
    puzzle.project.floors[0].edit().theme = ThemeId("own");
    const auto dungeon = puzzle.outcome().dungeon;
    ViewSheet sheet{{.tileSize = {16, 16}, .columns = 2, .rows = 1}, Picture({32, 16}, 0xff0000ff)};
    layOver(sheet.picture, Picture({16, 16}, 0xff00ff00));

    const Picture picture =
        ViewRenderer(*dungeon, {{}, sheet}).render(cameraAtGate(*dungeon), viewStateOf(*dungeon), smallView);
    // The glow of a torch may reach the edge of the ceiling.
    EXPECT_GT(countOfHue(partOf(picture, {0, 0, 159, 2}), 8), 150 * 3);
    EXPECT_EQ(countOfHue(partOf(picture, {60, 87, 99, 89}), 0), 40 * 3);
    EXPECT_TRUE(pictureOfGate(*dungeon) != Picture({320, 180}, 0xff000000));
    EXPECT_EQ(countOfHue(pictureOfGate(*dungeon), 8), 0);
}

TEST(Views, ShowTheFrontOfAWallThatIsPaintedFromAboveOnEverySide) {
    for (const Transform turn : {Transform::Identity, Transform::Rot180}) {
        Puzzle puzzle("S-G");
        const TilesetId own("own");
        puzzle.project.tilesets.push_back({.id = own, .image = "own.png"});
        RoomTemplate& drawn = puzzle.project.templates[0].edit();
        drawn.transforms = {turn};
        Grid<ArtCell> cells(drawn.tiles.size());
        for (const Point cell : cells.box().points()) {
            const bool isFront = drawn.tiles.at(cell + Point{0, 1}) == Tile::Floor;
            cells[cell] = drawn.tiles[cell] == Tile::Wall ? ArtCell{own, {isFront ? 0 : 1, 0}} : ArtCell{};
        }
        drawn.art = {{.name = "walls", .role = ArtRole::Replace, .cells = cells}};
        const auto dungeon = puzzle.outcome().dungeon;
        ViewSheet sheet{{.tileSize = {16, 16}, .columns = 2, .rows = 1}, Picture({32, 16}, 0xff0000ff)};
        layOver(sheet.picture, Picture({16, 16}, 0xff00ff00));
        const ViewRenderer renderer(*dungeon, {{}, sheet});
        for (const Facing facing : allFacings) {
            const Camera camera{0, dungeon->layout.floors[0].rooms[0].origin + Point{4, 4}, facing};
            const Picture wall = partOf(renderer.render(camera, viewStateOf(*dungeon), smallView), {40, 30, 119, 48});
            EXPECT_GT(countOfHue(wall, 8), 800);
            EXPECT_EQ(countOfHue(wall, 0), 0);
        }
    }
}

TEST(Views, ShowNoFloorOnAPillarAndNoCornerOnTheCeiling) {
    constexpr Point masonry{0, 0};
    constexpr Point ground{1, 0};
    constexpr Point corner{2, 0};
    constexpr Point clear{3, 0};
    constexpr Point pillar{4, 3};
    Puzzle puzzle("S-G");
    const TilesetId own("own");
    puzzle.project.tilesets.push_back({.id = own, .image = "own.png"});
    RoomTemplate& drawn = puzzle.project.templates[0].edit();
    drawn.transforms = {Transform::Identity};
    drawn.art = {{.name = "room", .role = ArtRole::Replace, .cells = Grid<ArtCell>(drawn.tiles.size())},
                 {.name = "decor", .cells = Grid<ArtCell>(drawn.tiles.size())}};
    for (const Point cell : drawn.tiles.box().points()) {
        drawn.art[0].cells[cell] = {own, drawn.tiles[cell] == Tile::Wall ? masonry : ground};
    }
    drawn.tiles[pillar] = Tile::Wall;
    drawn.art[1].cells[pillar] = {own, clear};
    puzzle.project.themes.emplace_back(ArtTheme{.id = ThemeId("own"),
                                                .tiles = {{Motif::Wall, sidesOf(Neighbour::South), own, masonry},
                                                          {Motif::Wall, sidesOf(Neighbour::SouthEast), own, corner}}});
    puzzle.project.floors[0].edit().theme = ThemeId("own");
    const auto dungeon = puzzle.outcome().dungeon;
    ViewSheet sheet{{.tileSize = {16, 16}, .columns = 4, .rows = 1}, Picture({64, 16})};
    layOver(sheet.picture, Picture({48, 16}, 0xff0000ff));
    layOver(sheet.picture, Picture({16, 16}, 0xff00ff00));
    const Camera camera{0, dungeon->layout.floors[0].rooms[0].origin + pillar + Point{0, 3}, Facing::North};
    const Picture view = ViewRenderer(*dungeon, {{}, sheet}).render(camera, viewStateOf(*dungeon), smallView);
    EXPECT_EQ(countOfHue(partOf(view, {0, 0, 159, 44}), 0), 0);
    EXPECT_GT(countOfHue(partOf(view, {0, 45, 159, 89}), 0), 800);
}

TEST(Views, DrawAPitAsADarkHole) {
    Puzzle puzzle("S-G");
    for (const Point tile : Box{3, 3, 5, 5}.points()) {
        puzzle.project.templates[0].edit().tiles[tile] = Tile::Pit;
    }
    const auto dungeon = puzzle.outcome().dungeon;
    const Camera camera{0, dungeon->layout.floors[0].rooms[0].origin + Point{4, 6}, Facing::North};
    const Picture picture = ViewRenderer(*dungeon, {}).render(camera, viewStateOf(*dungeon), smallView);
    const Lens lens(smallView);
    const auto greenAt = [&](float ahead) { return channelOf(picture.row(static_cast<int>(lens.y(0, ahead)))[75], 8); };
    EXPECT_LT(greenAt(1), 5);
    EXPECT_GT(greenAt(4), 15);
}

TEST(Views, LightAVastRoomAsWellAsASmallOne) {
    const auto brightnessIn = [](int side) {
        const auto dungeon = Generator(projectOf({boxTemplate("box", {side, side})}, "a")).generate(Seed{1}).dungeon;
        const Camera camera{0, dungeon->layout.floors[0].rooms[0].origin + Point{side / 2, side / 2}};
        // The band round the horizon, which has all that is further than a few tiles.
        const Picture band =
            partOf(ViewRenderer(*dungeon, {}).render(camera, viewStateOf(*dungeon), smallView), {0, 28, 159, 51});
        int sum = 0;
        for (const Pixel pixel : band.pixels) {
            sum += channelOf(pixel, 8);
        }
        return sum / static_cast<int>(band.pixels.size());
    };
    for (const int side : {27, 41, 81}) {
        EXPECT_GT(brightnessIn(side), brightnessIn(13) * 3 / 4) << side;
    }
}

TEST(Views, GiveEachItemAnIconInItsColourOnAClearGround) {
    const auto dungeon = Puzzle("S-G").outcome().dungeon;
    const ViewRenderer renderer(*dungeon, {});
    const Picture red = renderer.iconOf(1, 100);
    EXPECT_EQ(red.size, (Size{100, 100}));
    EXPECT_EQ(red.pixels.front(), 0U);
    EXPECT_GT(countOfHue(red, 16), 1000);
    EXPECT_EQ(countOfHue(renderer.iconOf(2, 100), 16), 0);
}

TEST(ViewPatches, MakeTheSamePictureAsDrawingAtEachStepOfARoute) {
    int patches = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Outcome outcome = Generator(randomPuzzle(Seed{seed})).generate(Seed{seed});
        if (!outcome.reach) {
            continue;
        }
        const ViewRenderer renderer(*outcome.dungeon, {});
        Playtest playtest(outcome.dungeon);
        std::vector<ViewState> states{viewStateOf(playtest)};
        for (const Leg& leg : legsOf(playtest, outcome.reach->winning)) {
            std::ranges::for_each(leg.moves, [&](PlayMove move) { playtest.play(move); });
            states.push_back(viewStateOf(playtest));
        }
        const Scenes scenes = scenesOf(*outcome.dungeon);
        for (const std::uint32_t scene : indexesOf(scenes.scenes)) {
            const Camera camera = cameraOf(scenes.scenes[scene], allFacings[scene % 4]);
            const LayeredView view = renderer.renderLayers(camera, smallView);
            patches += static_cast<int>(view.patches.size());
            const ViewState& state = states[scene % states.size()];
            EXPECT_LE(greatestDifference(composed(view, state), renderer.render(camera, state, smallView)), 4)
                << "seed " << seed << ", scene " << scene;
        }
    }
    EXPECT_GT(patches, 30);
}

TEST(ViewPatches, LeaveOutWhatAWallHides) {
    const auto dungeon = Puzzle("S-G").put("G", item("red")).outcome().dungeon;
    Camera away = cameraAtGate(*dungeon);
    away.facing = opposite(away.facing);
    const ViewRenderer renderer(*dungeon, {});
    EXPECT_TRUE(renderer.renderLayers(away, smallView).patches.empty());

    Dungeon walled = *dungeon;
    walled.layout.floors[0].doors.clear();
    EXPECT_TRUE(ViewRenderer(walled, {}).renderLayers(cameraAtGate(*dungeon), smallView).patches.empty());
}

void expectHotspotsToBeClickable(const Dungeon& dungeon, const Scene& scene, Facing side, Size size) {
    const std::vector<HotspotBox> boxes = hotspotBoxes(dungeon, scene, side, size);
    EXPECT_EQ(
        std::ranges::count(boxes, side, [&](const HotspotBox& each) { return scene.hotspots[each.hotspot].side; }),
        std::ranges::count(scene.hotspots, side, &Hotspot::side));
    for (auto each = boxes.begin(); each != boxes.end(); ++each) {
        EXPECT_TRUE(clearPartOf(size).contains(each->box));
        EXPECT_GE(std::min(each->box.width(), each->box.height()), size.width / 32);
        EXPECT_TRUE(each->box.contains(each->grip));
        EXPECT_TRUE(
            std::none_of(each + 1, boxes.end(), [&](const HotspotBox& over) { return over.box.contains(each->grip); }));
    }
}

TEST(HotspotBoxes, KeepClearOfTheStripsAndOfEachOther) {
    EXPECT_EQ(clearPartOf({2560, 1440}), (Box{420, 113, 2139, 1439}));
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        if (const auto dungeon = Generator(randomPuzzle(Seed{seed})).generate(Seed{seed}).dungeon) {
            for (const Scene& scene : scenesOf(*dungeon).scenes) {
                for (const Facing side : allFacings) {
                    expectHotspotsToBeClickable(*dungeon, scene, side, {2560, 1440});
                }
            }
        }
    }
}

TEST(HotspotBoxes, MoveApartWhenManyShareAPlace) {
    const auto dungeon = Puzzle("S-G").outcome().dungeon;
    const Scene crowded{.hotspots = std::vector(9, Hotspot{.tiles = Box::at({9, -9})})};
    expectHotspotsToBeClickable(*dungeon, crowded, Facing::North, {1280, 720});
}

TEST(HotspotBoxes, LieOnEachSideThatShowsTheDoor) {
    const auto dungeon = Puzzle("S-G").outcome().dungeon;
    const auto sidesWith = [&](Box tiles, std::optional<Box> clickable) {
        const Scene scene{
            .hotspots = {
                {.kind = HotspotKind::Door, .side = Facing::East, .tiles = tiles, .face = Facing::South, .door = 0}}};
        std::vector<Facing> sides;
        std::ranges::copy_if(allFacings, std::back_inserter(sides), [&](Facing side) {
            return !hotspotBoxes(*dungeon, scene, side, {1280, 720}, clickable).empty();
        });
        return sides;
    };
    const std::vector both{Facing::North, Facing::East};
    // A wide door lies across the corner, and a narrow one in the turn strip.
    EXPECT_EQ(sidesWith({2, -3, 4, -3}, {}), both);
    EXPECT_EQ(sidesWith(Box::at({3, -3}), {}), std::vector{Facing::East});
    EXPECT_EQ(sidesWith(Box::at({3, -3}), Box::of({1280, 720})), both);
    EXPECT_EQ(sidesWith(Box::at({6, -3}), Box::of({1280, 720})), std::vector{Facing::East});
}

TEST(HotspotBoxes, LieOnThePicturesOfTheirFixtures) {
    int checked = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const auto dungeon = Generator(randomPuzzle(Seed{seed})).generate(Seed{seed}).dungeon;
        if (!dungeon) {
            continue;
        }
        const ViewRenderer renderer(*dungeon, {});
        for (const Scene& scene : scenesOf(*dungeon).scenes) {
            for (const Facing side : allFacings) {
                for (const HotspotBox& each : hotspotBoxes(*dungeon, scene, side, smallView)) {
                    if (const Hotspot& hotspot = scene.hotspots[each.hotspot]; hotspot.kind == HotspotKind::Fixture) {
                        const auto liesThere = [&](const Patch& patch) {
                            return patch.thing == Thing{Thing::Kind::Fixture, hotspot.fixture} &&
                                   gapBetween(Box::of(patch.picture.size) + patch.at, each.box) < 0;
                        };
                        EXPECT_TRUE(std::ranges::any_of(renderer.renderLayers(cameraOf(scene, side), smallView).patches,
                                                        liesThere))
                            << "seed " << seed << ", fixture " << hotspot.fixture;
                        ++checked;
                    }
                }
            }
        }
    }
    EXPECT_GT(checked, 10);
}

} // namespace
} // namespace warren::test
