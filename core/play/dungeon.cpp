#include "core/play/dungeon.h"

namespace warren {

const std::string& Dungeon::nameOf(std::uint32_t region) const {
    const Floor& graph = graphOf(regions[region].floor);
    const PlacedRoom& room = roomOf(region);
    return room.isCorridor ? graph.connections[room.source].id.text() : graph.rooms[room.source].id.text();
}

const Terrain::Part& Dungeon::partOf(std::uint32_t region) const {
    const RoomGround& ground = floors[regions[region].floor].rooms[regions[region].room];
    return ground.terrain->parts()[region - ground.firstRegion];
}

std::uint32_t Dungeon::regionAt(std::uint32_t floor, std::uint32_t room, Point tile) const {
    const RoomGround& ground = floors[floor].rooms[room];
    const std::uint32_t part = ground.terrain->partAt(asDrawn(layout, layout.floors[floor].rooms[room], tile));
    return part == none ? none : ground.firstRegion + part;
}

std::vector<Point> Dungeon::tilesOf(std::uint32_t region) const {
    std::vector<Point> tiles;
    for (const Site& site : partOf(region).floor) {
        tiles.push_back(onMap(layout, roomOf(region), site.at));
    }
    return tiles;
}

Point onMap(const Layout& layout, const PlacedRoom& room, Point asDrawn) {
    return transformed(asDrawn, room.transform, layout.templateOf(room).tiles.size()) + room.origin;
}

Site onMap(const Layout& layout, const PlacedRoom& room, Site asDrawn) {
    return {onMap(layout, room, asDrawn.at),
            asDrawn.facing ? std::optional(transformed(*asDrawn.facing, room.transform)) : std::nullopt};
}

Point asDrawn(const Layout& layout, const PlacedRoom& room, Point onMap) {
    const Size placed = transformed(layout.templateOf(room).tiles.size(), room.transform);
    return transformed(onMap - room.origin, inverse(room.transform), placed);
}

std::uint32_t roomWithRole(const Floor& floor, RoomRole role) {
    const auto room = std::ranges::find(floor.rooms, role, &Room::role);
    return room == floor.rooms.end() ? none : static_cast<std::uint32_t>(room - floor.rooms.begin());
}

} // namespace warren
