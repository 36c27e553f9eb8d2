#include "core/scenes/floor_areas.h"

namespace warren {
namespace {

class AreaSurvey {
public:
    AreaSurvey(const Dungeon& dungeon, std::uint32_t floor, FloorAreas& found)
        : dungeon_(dungeon), floor_(floor), layout_(dungeon.layout.floors[floor]), found_(found),
          areasOfPlace_(layout_.rooms.size() + layout_.doors.size()), isWorked_(layout_.graph->connections.size()) {
        found.areas.reserve(areasOfPlace_.size());
    }

    void addDoor(std::uint32_t index) {
        const PlacedDoor& door = layout_.doors[index];
        const std::uint32_t own = areaAt(door.tiles.topLeft());
        for (const Facing facing : {opposite(door.facing), door.facing}) {
            // A wide door may open on several parts of a room. Each gets the first run of tiles that touches it.
            std::vector<std::pair<std::uint32_t, Box>> runs;
            for (const Point tile : door.tiles.points()) {
                const Point beside = tile + stepTowards(facing);
                const TileMap::Cell cell = found_.map.at(beside);
                if (cell.tile != Tile::Floor || cell.door < index) {
                    continue;
                }
                const std::uint32_t area = areaAt(beside);
                const auto run = std::ranges::find(runs, area, &std::pair<std::uint32_t, Box>::first);
                if (run == runs.end()) {
                    runs.emplace_back(area, Box::at(tile));
                } else if (gapBetween(run->second, Box::at(tile)) == 1) {
                    run->second = united(run->second, Box::at(tile));
                }
            }
            for (const auto& [area, run] : runs) {
                addExits(own, area, run, facing);
            }
        }
    }

    void addFixture(std::uint32_t index) {
        const PlacedFixture& fixture = dungeon_.fixtures[index];
        const bool isUsable = verbOf(fixture.what) || fixture.isPlate(PlateMode::Hold);
        addTarget({.kind = isUsable ? HotspotKind::Fixture : HotspotKind::Look,
                   .tiles = Box::at(fixture.site.at),
                   .face = fixture.site.facing,
                   .stand = fixture.site.stand(),
                   .fixture = index});
        if (fixture.gate != none) {
            isWorked_[dungeon_.doorOf(fixture.gate).connection] = true;
        }
    }

    void addLandings() {
        const DungeonFloor& floor = dungeon_.floors[floor_];
        const auto addStairs = [&](Point at) {
            addTarget({.kind = HotspotKind::Stairs, .tiles = Box::at(at), .stand = at});
        };
        if (floor.entry && floor_ == 0 && isFloor(floor.entry->at)) {
            const std::uint32_t area = areaAt(floor.entry->at);
            found_.areas[area].entry = floor.entry->at;
        }
        if (floor.entry && floor_ > 0 && dungeon_.floors[floor_ - 1].stairs) {
            addStairs(floor.entry->at);
        }
        if (floor.stairs && dungeon_.floors[floor_ + 1].entry) {
            addStairs(floor.stairs->at);
        }
    }

    /// A room with no door and nothing in it still has a scene.
    void addBareRooms() {
        for (const std::uint32_t room : indexesOf(layout_.rooms)) {
            if (areasOfPlace_[room].empty() && !layout_.rooms[room].isCorridor) {
                const std::vector<Point> tiles = dungeon_.tilesOf(dungeon_.floors[floor_].rooms[room].firstRegion);
                if (!tiles.empty()) {
                    areaAt(tiles.front());
                }
            }
        }
    }

    bool needsScene(const FloorAreas::Area& area) const {
        if (area.exits.size() != 2 || area.targets.size() != 2) {
            return true;
        }
        if (area.ground.door() == none) {
            const PlacedRoom& room = layout_.rooms[area.ground.room()];
            return !room.isCorridor || canStopTheParty(room.source);
        }
        // A hotspot has one gate, so the party stops where the doors of two connections stand back to back.
        return std::ranges::any_of(area.exits, [&](std::uint32_t exit) {
            const std::uint32_t next = found_.areas[found_.exits[exit].to].ground.door();
            return next != none && layout_.doors[next].connection != layout_.doors[area.ground.door()].connection;
        });
    }

private:
    bool isFloor(Point tile) const { return found_.map.at(tile).tile == Tile::Floor; }

    bool canStopTheParty(std::uint32_t connection) const {
        const Gate& gate = dungeon_.gates[dungeon_.floors[floor_].firstGate + connection];
        return gate.kind != DoorKind::Plain || gate.oneWay || isWorked_[connection];
    }

    std::uint32_t areaAt(Point tile) {
        const TileMap::Cell cell = found_.map.at(tile);
        std::vector<std::uint32_t>& known =
            areasOfPlace_[cell.door == none ? cell.room : layout_.rooms.size() + cell.door];
        for (const std::uint32_t area : known) {
            if (found_.areas[area].ground.contains(tile)) {
                return area;
            }
        }
        known.push_back(static_cast<std::uint32_t>(found_.areas.size()));
        found_.areas.push_back({WalkArea(dungeon_, found_.map, {floor_, tile})});
        return known.back();
    }

    void addTarget(Hotspot target) {
        if (isFloor(target.stand)) {
            const std::uint32_t area = areaAt(target.stand);
            found_.areas[area].targets.push_back(std::move(target));
        }
    }

    /// Both ways between a run of a door's tiles and the area beside it: by the middle, unless a plate lies there.
    void addExits(std::uint32_t door, std::uint32_t beside, Box run, Facing facing) {
        const Point step = stepTowards(facing);
        const Point crossing = std::ranges::min(run.points(), {}, [&](Point tile) {
            const Point off = tile * 2 - run.topLeft() - run.bottomRight();
            return std::pair(found_.areas[beside].ground.isOncePlate(tile + step), std::abs(off.x + off.y));
        });
        addExit({door, beside, crossing, facing}, run + step);
        addExit({beside, door, crossing + step, opposite(facing)}, run);
    }

    void addExit(AreaExit exit, Box ahead) {
        FloorAreas::Area& area = found_.areas[exit.from];
        const std::uint32_t door = found_.areas[exit.to].ground.door();
        exit.target = static_cast<std::uint32_t>(area.targets.size());
        area.targets.push_back({.kind = HotspotKind::Door,
                                .tiles = door == none ? Box::at(exit.stand + stepTowards(exit.facing)) : ahead,
                                .face = door == none ? std::nullopt : std::optional(opposite(exit.facing)),
                                .stand = exit.stand,
                                .door = door});
        area.exits.push_back(static_cast<std::uint32_t>(found_.exits.size()));
        found_.exits.push_back(exit);
    }

    const Dungeon& dungeon_;
    std::uint32_t floor_;
    const FloorLayout& layout_;
    FloorAreas& found_;
    /// For each room, and then each door.
    std::vector<std::vector<std::uint32_t>> areasOfPlace_;
    /// For each connection, whether a fixture works its door.
    std::vector<bool> isWorked_;
};

} // namespace

FloorAreas::FloorAreas(const Dungeon& dungeon, std::uint32_t floor, std::span<const std::uint32_t> fixtures,
                       const Control& control)
    : map(dungeon, floor) {
    AreaSurvey survey(dungeon, floor, *this);
    for (const std::uint32_t door : indexesOf(dungeon.layout.floors[floor].doors)) {
        if (control.isCancelled()) {
            return;
        }
        survey.addDoor(door);
    }
    for (const std::uint32_t fixture : fixtures) {
        survey.addFixture(fixture);
    }
    survey.addLandings();
    survey.addBareRooms();
    for (Area& area : areas) {
        area.needsScene = survey.needsScene(area);
    }
}

} // namespace warren
