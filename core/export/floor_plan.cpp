#include "core/export/floor_plan.h"

#include "core/export/names.h"
#include "core/model/keywords.h"
#include "core/play/buckets.h"

namespace warren {
namespace {

/// Walks from corner to corner with the body on the right.
std::vector<Point> cornersRound(const Grid<Tile>& tiles, Point origin) {
    const auto first = std::ranges::find_if(tiles.cells(), [](Tile tile) { return tile != Tile::Nothing; });
    const auto offset = static_cast<int>(first - tiles.cells().begin());
    const Point start{offset % tiles.width(), offset / tiles.width()};
    const auto turned = [](Facing facing, unsigned quarters) {
        return static_cast<Facing>((static_cast<unsigned>(facing) + quarters) % 4);
    };
    const auto hasBodyOnRight = [&](Point corner, Facing heading) {
        constexpr std::array<Point, 4> aheadRight{{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};
        return tiles.at(corner + aheadRight[static_cast<unsigned>(heading)]) != Tile::Nothing;
    };
    std::vector<Point> corners{start + origin};
    Facing heading = Facing::East;
    for (Point corner = start + stepTowards(heading); corner != start; corner = corner + stepTowards(heading)) {
        const bool isOuterCorner = !hasBodyOnRight(corner, heading);
        if (isOuterCorner || hasBodyOnRight(corner, turned(heading, 3))) {
            heading = turned(heading, isOuterCorner ? 1 : 3);
            corners.push_back(corner + origin);
        }
    }
    return corners;
}

void planRooms(const Layout& layout, const FloorLayout& floor, FloorPlan& plan) {
    const std::vector<std::string> names = roomNames(floor);
    plan.rooms.reserve(floor.rooms.size());
    for (const PlacedRoom& placed : floor.rooms) {
        const RoomTemplate& drawn = layout.templateOf(placed);
        PlanRoom room{.id = names[plan.rooms.size()],
                      .templateId = drawn.id,
                      .transform = placed.transform,
                      .isCorridor = placed.isCorridor,
                      .bounds = boundsOf(*layout.catalogue, placed),
                      .outline = cornersRound(transformed(drawn.tiles, placed.transform), placed.origin)};
        if (!placed.isCorridor) {
            room.role = floor.graph->rooms[placed.source].role;
            room.fields = floor.graph->rooms[placed.source].fields;
        }
        room.fields.insert(drawn.fields.begin(), drawn.fields.end());
        plan.bounds = united(plan.bounds, room.bounds);
        plan.rooms.push_back(std::move(room));
    }
}

void planDoors(const Dungeon& dungeon, std::uint32_t floor, FloorPlan& plan) {
    UniqueNames names;
    for (const Connection& connection : dungeon.graphOf(floor).connections) {
        names.take(connection.id.text());
    }
    const std::vector<PlacedDoor>& doors = dungeon.layout.floors[floor].doors;
    plan.doors.reserve(doors.size());
    for (const std::uint32_t index : indexesOf(doors)) {
        const PlacedDoor& placed = doors[index];
        const Connection& connection = dungeon.graphOf(floor).connections[placed.connection];
        PlanDoor door{.id = placed.isGate ? connection.id.text() : names.take(connection.id.text() + "_end"),
                      .connection = connection.id,
                      .fromRoom = placed.fromRoom,
                      .toRoom = placed.toRoom,
                      .tiles = placed.tiles,
                      .facing = placed.facing};
        if (placed.isGate) {
            door.gate = dungeon.floors[floor].firstGate + placed.connection;
            const Gate& gate = dungeon.gates[door.gate];
            door.kind = gate.kind;
            door.key = gate.key == none ? std::nullopt : std::optional(dungeon.items[gate.key].id);
            door.oneWay = gate.oneWay;
            door.fields = connection.fields;
        }
        plan.rooms[placed.fromRoom].doors.push_back(index);
        plan.rooms[placed.toRoom].doors.push_back(index);
        plan.doors.push_back(std::move(door));
    }
}

void planFixtures(const Dungeon& dungeon, std::vector<FloorPlan>& plans) {
    std::vector<UniqueNames> names(plans.size());
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        const PlacedFixture& placed = dungeon.fixtures[index];
        const Region& region = dungeon.regions[placed.region];
        FloorPlan& plan = plans[region.floor];
        const std::uint32_t door = placed.gate == none ? none : dungeon.gates[placed.gate].door;
        if (door != none) {
            plan.doors[door].workedBy.push_back(static_cast<std::uint32_t>(plan.fixtures.size()));
        }
        const std::string wanted = plan.rooms[region.room].id + '_' + std::string(keywordOf(placed.what.kind));
        plan.fixtures.push_back(
            {names[region.floor].take(wanted), index, placed.what, placed.site, region.room, door, placed.isStocked()});
    }
}

std::optional<PlanLanding> planLanding(const Dungeon& dungeon, const std::optional<Landing>& landing) {
    return landing ? std::optional(PlanLanding{landing->at, dungeon.regions[landing->region].room}) : std::nullopt;
}

} // namespace

std::vector<FloorPlan> floorPlansOf(const Dungeon& dungeon) {
    std::vector<FloorPlan> plans(dungeon.floors.size());
    UniqueNames fileNames;
    for (const std::uint32_t floor : indexesOf(plans)) {
        FloorPlan& plan = plans[floor];
        plan.id = dungeon.graphOf(floor).id;
        plan.fileName = fileNames.take(safeFileName(plan.id.text(), "floor"));
        plan.entry = planLanding(dungeon, dungeon.floors[floor].entry);
        plan.stairs = planLanding(dungeon, dungeon.floors[floor].stairs);
        planRooms(dungeon.layout, dungeon.layout.floors[floor], plan);
        planDoors(dungeon, floor, plan);
    }
    planFixtures(dungeon, plans);
    return plans;
}

} // namespace warren
