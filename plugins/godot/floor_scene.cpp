#include "plugins/godot/floor_scene.h"

#include "core/art/sprites.h"
#include "core/export/names.h"
#include "core/model/keywords.h"
#include "core/playtest/playtest.h"

#include <fmt/format.h>

namespace warren::godot {
namespace {

/// Over monsters and the party.
constexpr int aboveParty = 10;

/// Godot does not repair a node's name, and what suits a file suits a node.
template <class List, class NameOf>
std::vector<std::string> nodeNamesOf(const List& list, NameOf nameOf, std::string_view fallback) {
    UniqueNames unique;
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto& entry : list) {
        names.push_back(unique.take(safeFileName(std::invoke(nameOf, entry), fallback)));
    }
    return names;
}

class FloorWriter {
public:
    FloorWriter(const Dungeon& dungeon, std::uint32_t floor, const FloorPlan& plan, const ArtKit& kit,
                const Options& options, Atlas& atlas)
        : dungeon_(dungeon), floor_(floor), plan_(plan), kit_(kit), options_(options), atlas_(atlas),
          doorNames_(nodeNamesOf(plan.doors, &PlanDoor::id, "door")) {}

    std::string write() {
        const FloorArt art = floorArt(kit_, *dungeon_.layout.catalogue, dungeon_.layout.floors[floor_]);
        addRoot(art);
        addTiles(art);
        addRooms();
        scene_.beginNode("Doors", "Node2D", ".");
        for (const std::uint32_t door : indexesOf(plan_.doors)) {
            if (plan_.doors[door].gate != none) {
                addDoor(plan_.doors[door], doorNames_[door]);
            }
        }
        scene_.beginNode("Fixtures", "Node2D", ".");
        addStairs();
        for (const PlanFixture& fixture : plan_.fixtures) {
            addFixture(fixture);
        }
        addGoalMark();
        return scene_.asScene();
    }

private:
    /// A floor with no start room is entered at its first floor tile.
    Point entry(const FloorArt& art) const {
        if (plan_.entry) {
            return plan_.entry->at;
        }
        const std::vector<Point> cells = art.kinds.box().points();
        const auto first = std::ranges::find(cells, Tile::Floor, [&](Point cell) { return art.kinds[cell]; });
        return art.bounds.topLeft() + (first == cells.end() ? Point{} : *first);
    }

    bool hasGoal() const { return dungeon_.isPlayable() && floor_ + 1 == dungeon_.floors.size(); }

    std::vector<Point> goalCells() const {
        const TileMap tiles(dungeon_, floor_);
        std::vector<Point> cells = plan_.rooms[dungeon_.goalRoom].bounds.points();
        std::erase_if(cells, [&](Point cell) { return !isGoalCell(dungeon_, tiles.at(cell)); });
        return cells;
    }

    void addRoot(const FloorArt& art) {
        scene_.beginNode(plan_.fileName, "Node2D");
        scene_.set("texture_filter", nearestFilter);
        scene_.set("script", scene_.external("Script", "../floor.gd"));
        scene_.set("id", plan_.id.text());
        const Point start = entry(art);
        scene_.set("entry", start);
        scene_.set("exit", plan_.stairs ? plan_.stairs->at : start);
        scene_.set("sight", hiddenSwitchSteps(dungeon_.layout.project()));
        if (hasGoal()) {
            scene_.set("goal_cells", vectorsOf(goalCells()));
        }
    }

    void addTiles(const FloorArt& art) {
        const Value tileSet = scene_.external("TileSet", std::string("../") + Atlas::tileSetPath);
        scene_.beginNode("Ground", "TileMapLayer", ".");
        scene_.set("tile_map_data", Atlas::cellsOf(art.kinds, art.bounds.topLeft()));
        scene_.set("tile_set", tileSet);
        scene_.beginNode("Art", "Node2D", ".");
        const std::vector<std::string> names = nodeNamesOf(art.layers, &TileLayer::name, "layer");
        for (const std::uint32_t index : indexesOf(names)) {
            const TileLayer& layer = art.layers[index];
            scene_.beginNode(names[index], "TileMapLayer", "Art");
            if (layer.opacity < 1) {
                scene_.set("modulate", Value{fmt::format("Color(1, 1, 1, {})", layer.opacity)});
            }
            if (layer.isAbove) {
                scene_.set("z_index", aboveParty);
            }
            scene_.set("tile_map_data", atlas_.cellsOf(layer.tiles, art.bounds.topLeft()));
            scene_.set("tile_set", tileSet);
            scene_.set("metadata/id", layer.name);
        }
    }

    void addRooms() {
        scene_.beginNode("Rooms", "Node2D", ".");
        const std::vector<std::string> names = nodeNamesOf(plan_.rooms, &PlanRoom::id, "room");
        for (const std::uint32_t index : indexesOf(names)) {
            const PlanRoom& room = plan_.rooms[index];
            scene_.beginNode(names[index], "Area2D", "Rooms");
            scene_.set("collision_layer", 0);
            scene_.set("metadata/id", room.id);
            scene_.set("metadata/template", room.templateId.text());
            scene_.set("metadata/role", room.isCorridor ? "corridor" : keywordOf(room.role));
            setFields(room.fields);
            scene_.beginNode("Outline", "CollisionPolygon2D", "Rooms/" + names[index]);
            scene_.set("visible", false);
            scene_.set("polygon", vectorsOf(room.outline, atlas_.cellPixels()));
        }
    }

    void setFields(const Fields& fields) {
        if (!fields.empty()) {
            scene_.set("metadata/fields", fields);
        }
    }

    /// Says whether it is Warren's scene, which needs sprites; a designer's has its own.
    bool beginFixture(const std::string& kind, const std::string& name, std::string_view parent, Box tiles) {
        const auto own = options_.scenes.find(kind);
        const bool isWarrens = own == options_.scenes.end();
        const std::string path = isWarrens ? "../fixtures/" + kind + ".tscn" : own->second;
        scene_.beginInstance(name, scene_.external("PackedScene", path), parent);
        scene_.set("position", atlas_.centreOf(tiles));
        return isWarrens;
    }

    ArtTile tileOf(Motif motif, std::uint32_t room, Point at, Sides sides = {}) const {
        return lookOf(kit_, dungeon_.layout, floor_, room).tileFor(motif, sides, at);
    }

    void addDoor(const PlanDoor& door, const std::string& name) {
        const bool needsSprites = beginFixture("door", name, "Doors", door.tiles);
        scene_.set("id", door.id);
        scene_.set("kind", keywordOf(door.kind));
        if (door.key) {
            scene_.set("key", door.key->text());
        }
        scene_.set("one_way", door.oneWay);
        scene_.set("facing", stepTowards(door.facing));
        scene_.set("size", door.tiles.size());
        scene_.set("collision_layer", options_.wallMask);
        setFields(door.fields);
        if (!needsSprites) {
            return;
        }
        const bool beginsOpen = dungeon_.gates[door.gate].beginsOpen();
        if (beginsOpen) {
            addDoorLook(door, "Doors/" + name, "Idle", motifOf(door.kind), true);
        }
        addDoorLook(door, "Doors/" + name, "Used", Motif::OpenDoor, false);
        if (!beginsOpen || !door.workedBy.empty()) {
            addDoorLook(door, "Doors/" + name, "Locked", beginsOpen ? Motif::ShutDoor : motifOf(door.kind),
                        !beginsOpen);
        }
    }

    void addDoorLook(const PlanDoor& door, const std::string& parent, const char* look, Motif motif, bool isShown) {
        scene_.beginNode(look, "Node2D", parent);
        scene_.set("visible", isShown);
        const std::uint32_t key = motif == Motif::KeyDoor ? dungeon_.gates[door.gate].key : none;
        int number = 0;
        for (const Point tile : door.tiles.points()) {
            const Point twiceShift = tile * 2 - door.tiles.topLeft() - door.tiles.bottomRight();
            atlas_.addSprite(scene_, fmt::format("Tile{}", ++number), parent + '/' + look,
                             kit_.keyed(tileOf(motif, door.fromRoom, tile, waysThrough(door.facing)), key),
                             {twiceShift.x / 2.0, twiceShift.y / 2.0});
        }
    }

    void addStairs() {
        const auto add = [&](const char* wanted, const PlanLanding& landing, int step, Motif motif) {
            const std::string name = fixtureNames_.take(wanted);
            const bool needsSprites = beginFixture("stairs", name, "Fixtures", Box::at(landing.at));
            scene_.set("step", step);
            if (needsSprites) {
                atlas_.addSprite(scene_, "Idle", "Fixtures/" + name, tileOf(motif, landing.room, landing.at));
            }
        };
        if (plan_.entry && floor_ > 0) {
            add("StairsUp", *plan_.entry, -1, Motif::StairsUp);
        }
        if (plan_.stairs) {
            add("StairsDown", *plan_.stairs, 1, Motif::StairsDown);
        }
    }

    void setSettings(const PlanFixture& fixture) {
        const Fixture& what = fixture.what;
        scene_.set("id", fixture.id);
        if (what.item) {
            scene_.set("item", what.item->text());
        }
        if (fixture.door != none) {
            scene_.set("door", nodePathOf("../../Doors/" + doorNames_[fixture.door]));
        }
        if (fixture.site.facing) {
            scene_.set("effect", keywordOf(what.effect));
            scene_.set("facing", stepTowards(*fixture.site.facing));
        }
        if (what.kind == FixtureKind::Plate) {
            scene_.set("mode", keywordOf(what.mode));
        } else if (what.kind == FixtureKind::Switch) {
            scene_.set("style", keywordOf(what.style));
            scene_.set("is_hidden", what.hidden);
        } else if (what.kind == FixtureKind::Monster) {
            scene_.set("flying", what.flying);
        }
    }

    void addFixture(const PlanFixture& fixture) {
        const std::string kind(keywordOf(fixture.what.kind));
        const std::string name = fixtureNames_.take(safeFileName(fixture.id, kind));
        const bool needsSprites = beginFixture(kind, name, "Fixtures", Box::at(fixture.site.at));
        setSettings(fixture);
        if (!needsSprites) {
            return;
        }
        const PlacedFixture& placed = dungeon_.fixtures[fixture.source];
        const std::uint32_t item = placed.what.kind == FixtureKind::Item ? placed.item : none;
        const auto addLook = [&](const char* look, Motif motif, bool isShown) {
            atlas_.addSprite(scene_, look, "Fixtures/" + name,
                             kit_.keyed(tileOf(motif, fixture.room, fixture.site.at), item));
            scene_.set("visible", isShown);
        };
        const Motif idle = motifOf(dungeon_, placed);
        addLook("Idle", idle, true);
        if (const Motif used = motifOf(dungeon_, placed, true); used != idle) {
            addLook("Used", used, false);
        }
        if (placed.isPlate(PlateMode::Hold)) {
            addLook("Load", Motif::HeavyItem, false);
        }
    }

    void addGoalMark() {
        if (!hasGoal()) {
            return;
        }
        for (const Sprite& sprite : spritesOf(kit_, dungeon_, floor_)) {
            if (sprite.motif == Motif::Goal) {
                atlas_.addSprite(scene_, "Goal", ".", sprite.tile, {sprite.at.x + 0.5, sprite.at.y + 0.5});
            }
        }
    }

    const Dungeon& dungeon_;
    std::uint32_t floor_;
    const FloorPlan& plan_;
    const ArtKit& kit_;
    const Options& options_;
    Atlas& atlas_;
    std::vector<std::string> doorNames_;
    UniqueNames fixtureNames_;
    SceneText scene_;
};

} // namespace

std::string floorPathOf(const FloorPlan& plan) {
    return "floors/" + plan.fileName + ".tscn";
}

std::string floorScene(const Dungeon& dungeon, std::uint32_t floor, const FloorPlan& plan, const ArtKit& kit,
                       const Options& options, Atlas& atlas) {
    return FloorWriter(dungeon, floor, plan, kit, options, atlas).write();
}

} // namespace warren::godot
