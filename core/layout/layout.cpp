#include "core/layout/layout.h"

#include <unordered_set>

namespace warren {

Catalogue::Catalogue(Project source) : project(std::move(source)) {
    shapes.reserve(project.templates.size());
    for (const auto& drawn : project.templates) {
        shapes.push_back(shapeOf(*drawn));
    }
}

Box boundsOf(const Catalogue& catalogue, const PlacedRoom& room) {
    const Shape& shape = catalogue.shapes[room.templateIndex];
    Box bounds;
    for (const Box box : shape.outline.solid) {
        bounds = united(bounds, box);
    }
    return transformed(bounds, room.transform, shape.size) + room.origin;
}

Box boundsOf(const Catalogue& catalogue, const FloorLayout& floor) {
    Box bounds;
    for (const PlacedRoom& room : floor.rooms) {
        bounds = united(bounds, boundsOf(catalogue, room));
    }
    return bounds;
}

Grid<Tile> closedTiles(const Catalogue& catalogue, std::uint32_t templateIndex, Transform transform) {
    Grid<Tile> tiles = catalogue.project.templates[templateIndex]->tiles;
    for (const Side& side : catalogue.shapes[templateIndex].outline.sides) {
        for (const Point tile : side.tiles.points()) {
            tiles[tile] = Tile::Wall;
        }
    }
    return transformed(tiles, transform);
}

std::vector<Point> doorwayTiles(const Catalogue& catalogue, const FloorLayout& floor, const PlacedDoor& door,
                                std::uint32_t room) {
    const PlacedRoom& placed = floor.rooms[room];
    const Grid<Tile>& tiles = catalogue.project.templates[placed.templateIndex]->tiles;
    const Transform back = inverse(placed.transform);
    const Box asDrawn = transformed(door.tiles - placed.origin, back, transformed(tiles.size(), placed.transform));
    const Facing outwards = room == door.fromRoom ? door.facing : opposite(door.facing);
    std::vector<Point> opened = doorwayTiles(tiles, asDrawn, transformed(outwards, back));
    for (Point& tile : opened) {
        tile = transformed(tile, placed.transform, tiles.size()) + placed.origin;
    }
    return opened;
}

std::vector<std::string> roomNames(const FloorLayout& floor) {
    std::unordered_set<std::string> taken;
    for (const Room& room : floor.graph->rooms) {
        taken.insert(room.id.text());
    }
    std::vector<std::string> names;
    names.reserve(floor.rooms.size());
    for (const PlacedRoom& room : floor.rooms) {
        if (room.isCorridor) {
            names.push_back(freeName(floor.graph->connections[room.source].id.text(),
                                     [&](const std::string& name) { return !taken.insert(name).second; }));
        } else {
            names.push_back(floor.graph->rooms[room.source].id.text());
        }
    }
    return names;
}

} // namespace warren
