#include "core/stock/ground.h"

#include <map>

namespace warren {
namespace {

using PlatesByRoom = std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::uint32_t>>;

/// Doorways through thick walls may join a room's parts, so a parted room is flooded afresh with them cut.
Terrain terrainWithDoorways(const Dungeon& dungeon, std::uint32_t floor, std::uint32_t room, const RoomDoors& doors,
                            const std::vector<std::uint32_t>& plates) {
    const Layout& layout = dungeon.layout;
    const PlacedRoom& placed = layout.floors[floor].rooms[room];
    Grid<Tile> tiles = closedTiles(*layout.catalogue, placed.templateIndex, Transform::Identity);
    doors.forEach(room, [&](const PlacedDoor& door) {
        for (const Point tile : doorwayTiles(*layout.catalogue, layout.floors[floor], door, room)) {
            if (!door.tiles.contains(tile)) {
                tiles[asDrawn(layout, placed, tile)] = Tile::Floor;
            }
        }
    });
    std::vector<Point> apart;
    apart.reserve(plates.size());
    for (const std::uint32_t plate : plates) {
        apart.push_back(asDrawn(layout, placed, dungeon.fixtures[plate].site.at));
    }
    return Terrain(tiles, apart);
}

void addPlateCrossings(Dungeon& dungeon, std::uint32_t plateRegion) {
    const auto [floor, room, plate] = dungeon.regions[plateRegion];
    std::vector<std::uint32_t> joined;
    for (const Facing facing : allFacings) {
        const std::uint32_t beside =
            dungeon.regionAt(floor, room, dungeon.fixtures[plate].site.at + stepTowards(facing));
        if (beside != none && beside > plateRegion && std::ranges::count(joined, beside) == 0) {
            joined.push_back(beside);
            dungeon.crossings.push_back({beside, plateRegion});
            dungeon.crossings.push_back({plateRegion, beside});
        }
    }
}

void addRoom(Dungeon& dungeon, std::uint32_t floor, std::uint32_t room, const Terrain* terrain, const RoomDoors& doors,
             const std::vector<std::uint32_t>& plates) {
    if (terrain->parts().size() > 1 || !plates.empty()) {
        dungeon.terrains.push_back(
            std::make_shared<const Terrain>(terrainWithDoorways(dungeon, floor, room, doors, plates)));
        terrain = dungeon.terrains.back().get();
    }
    const auto first = static_cast<std::uint32_t>(dungeon.regions.size());
    dungeon.floors[floor].rooms[room] = {terrain, first};
    for (const std::uint32_t part : indexesOf(terrain->parts())) {
        dungeon.regions.push_back({floor, room, part < plates.size() ? plates[part] : none});
    }
    for (const std::uint32_t part : indexesOf(plates)) {
        addPlateCrossings(dungeon, first + part);
    }
}

/// A wide door may open on several.
void findRegionsAt(const Dungeon& dungeon, std::uint32_t floor, const PlacedDoor& door, std::uint32_t room,
                   std::vector<std::uint32_t>& regions) {
    const RoomGround& ground = dungeon.floors[floor].rooms[room];
    if (ground.terrain->parts().size() == 1) {
        regions.push_back(ground.firstRegion);
        return;
    }
    for (const Point tile : door.tiles.points()) {
        const std::uint32_t region = dungeon.regionAt(floor, room, tile + stepInto(door, room));
        if (region != none && std::ranges::count(regions, region) == 0) {
            regions.push_back(region);
        }
    }
}

void addDoorCrossings(Dungeon& dungeon, std::uint32_t floor) {
    std::vector<std::uint32_t> ends;
    for (const PlacedDoor& door : dungeon.layout.floors[floor].doors) {
        const std::uint32_t gate = door.isGate ? dungeon.floors[floor].firstGate + door.connection : none;
        ends.clear();
        findRegionsAt(dungeon, floor, door, door.fromRoom, ends);
        const std::size_t nearEnds = ends.size();
        findRegionsAt(dungeon, floor, door, door.toRoom, ends);
        const std::size_t waysIn = gate != none && dungeon.gates[gate].oneWay ? nearEnds : ends.size();
        for (const std::uint32_t from : std::span(ends).first(waysIn)) {
            for (const std::uint32_t to : ends) {
                if (from != to) {
                    dungeon.crossings.push_back({from, to, gate});
                }
            }
        }
    }
}

} // namespace

const std::vector<Terrain>& TerrainCache::of(const Catalogue& catalogue) {
    std::call_once(once_, [&] {
        for (const std::uint32_t index : indexesOf(catalogue.shapes)) {
            terrains_.emplace_back(closedTiles(catalogue, index, Transform::Identity));
        }
    });
    return terrains_;
}

RoomDoors::RoomDoors(const FloorLayout& floor)
    : floor_(&floor), leaving_(floor.rooms.size(), floor.doors, [](const PlacedDoor& door) { return door.fromRoom; }),
      arriving_(floor.rooms.size(), floor.doors, [](const PlacedDoor& door) { return door.toRoom; }) {}

void mapGround(Dungeon& dungeon, const std::vector<Terrain>& terrains, const std::vector<RoomDoors>& doors) {
    const std::vector<Region> old = std::exchange(dungeon.regions, {});
    PlatesByRoom plates;
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        if (const PlacedFixture& fixture = dungeon.fixtures[index]; fixture.isPlate(PlateMode::Once)) {
            plates[{old[fixture.region].floor, old[fixture.region].room}].push_back(index);
        }
    }
    dungeon.crossings.clear();
    const std::vector<std::uint32_t> noPlates;
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        const std::vector<PlacedRoom>& rooms = dungeon.layout.floors[floor].rooms;
        dungeon.floors[floor].rooms.resize(rooms.size());
        for (const std::uint32_t room : indexesOf(rooms)) {
            const auto found = plates.find({floor, room});
            addRoom(dungeon, floor, room, &terrains[rooms[room].templateIndex], doors[floor],
                    found == plates.end() ? noPlates : found->second);
        }
        addDoorCrossings(dungeon, floor);
    }
    const auto renew = [&](std::uint32_t& region, Point tile) {
        const Region was = old[region];
        region = dungeon.regionAt(was.floor, was.room, tile);
        region = region == none ? dungeon.floors[was.floor].rooms[was.room].firstRegion : region;
    };
    for (PlacedFixture& fixture : dungeon.fixtures) {
        renew(fixture.region, fixture.site.stand());
    }
    for (DungeonFloor& floor : dungeon.floors) {
        for (std::optional<Landing>* landing : {&floor.entry, &floor.stairs}) {
            if (*landing) {
                renew((*landing)->region, (*landing)->at);
            }
        }
    }
}

} // namespace warren
