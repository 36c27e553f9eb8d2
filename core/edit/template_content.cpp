#include "core/edit/template_content.h"

#include "core/edit/door_modes.h"

namespace warren {
namespace {

/// A tile-by-tile layer of a template is listed here, and then moves with the rest. Art layers pair up by name, and
/// `room` gains those that it lacks.
void forEachLayer(RoomTemplate& room, const RoomTemplate& source, auto visit) {
    const Size size = room.tiles.size();
    visit(room.tiles, source.tiles);
    for (std::size_t index = 0; index < source.art.size(); ++index) {
        const ArtLayer& from = source.art[index];
        const bool isInStep = index < room.art.size() && room.art[index].name == from.name;
        auto onto = isInStep ? room.art.begin() + static_cast<std::ptrdiff_t>(index)
                             : std::ranges::find(room.art, from.name, &ArtLayer::name);
        if (onto == room.art.end()) {
            onto = room.art.insert(onto, {from.name, from.role, from.opacity, Grid<ArtCell>(size)});
        }
        visit(onto->cells, from.cells);
    }
}

/// Likewise for a list of marked tiles.
void forEachMarkList(RoomTemplate& room, const RoomTemplate& source, auto visit) {
    visit(room.spots, source.spots);
    visit(room.keepClear, source.keepClear);
}

void dropMarks(RoomTemplate& room, auto isDropped) {
    forEachMarkList(room, room, [&](std::vector<Point>& marks, const auto&) { std::erase_if(marks, isDropped); });
}

/// Likewise for anything that names a tile by its coordinates.
void forEachPlace(RoomTemplate& room, auto visit) {
    for (DoorLine& line : room.doors.lines) {
        visit(line.from);
        visit(line.to);
    }
    forEachMarkList(room, room, [&](std::vector<Point>& marks, const auto&) { std::ranges::for_each(marks, visit); });
}

/// Copies all but the empty cells.
template <class Cell>
void stampLayer(Grid<Cell>& onto, const Grid<Cell>& from, Point offset) {
    const Box shared = intersection(onto.box(), from.box() + offset);
    for (int y = shared.top; y <= shared.bottom; ++y) {
        for (int x = shared.left; x <= shared.right; ++x) {
            if (const Cell& cell = from[Point{x, y} - offset]; cell != Cell{}) {
                onto[{x, y}] = cell;
            }
        }
    }
}

bool hasArt(const RoomTemplate& room, Point tile) {
    return std::ranges::any_of(room.art, [&](const ArtLayer& layer) { return !layer.cells.at(tile).empty(); });
}

SimpleDoors turnedSimpleDoors(const SimpleDoors& doors, Transform transform) {
    SimpleDoors result = doors;
    for (const Facing facing : {Facing::North, Facing::West}) {
        std::optional<WallDoors> wall = isHorizontalWall(facing) ? doors.horizontal : doors.vertical;
        if (wall && transformed(stepAlongWall(facing), transform, Size{1, 1}) < Point{}) {
            std::swap(wall->marginStart, wall->marginEnd);
        }
        (isHorizontalWall(transformed(facing, transform)) ? result.horizontal : result.vertical) = wall;
    }
    return result;
}

} // namespace

Drawing reframed(Drawing drawing, Box frame) {
    const Point shift = drawing.origin - frame.topLeft();
    forEachLayer(drawing.room, drawing.room, [&]<class Layer>(Layer& layer, const Layer& old) {
        Layer moved(frame.empty() ? Size{} : frame.size());
        stampLayer(moved, old, shift);
        layer = std::move(moved);
    });
    forEachPlace(drawing.room, [&](Point& place) { place = place + shift; });
    dropMarks(drawing.room, [&](Point mark) { return drawing.room.tiles.at(mark) == Tile::Nothing; });
    drawing.origin = frame.topLeft();
    return drawing;
}

Drawing trimmed(Drawing drawing) {
    const Grid<Tile>& tiles = drawing.room.tiles;
    Box used;
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
            if (tiles[{x, y}] != Tile::Nothing || hasArt(drawing.room, {x, y})) {
                used = united(used, Box::at({x, y}));
            }
        }
    }
    const Box frame = used + drawing.origin;
    return reframed(std::move(drawing), frame);
}

Grid<ArtCell> turnedArt(const Grid<ArtCell>& cells, Transform transform) {
    Grid<ArtCell> turned = transformed(cells, transform);
    for (const Point place : turned.box().points()) {
        if (ArtCell& cell = turned[place]; !cell.empty()) {
            cell.transform = combined(cell.transform, transform);
        }
    }
    return turned;
}

RoomTemplate transformed(RoomTemplate room, Transform transform) {
    const Size size = room.tiles.size();
    room.tiles = transformed(room.tiles, transform);
    for (ArtLayer& layer : room.art) {
        Grid<ArtCell> fitted(size);
        stampLayer(fitted, layer.cells, {});
        layer.cells = turnedArt(fitted, transform);
    }
    forEachPlace(room, [&](Point& place) { place = transformed(place, transform, size); });
    room.doors.simple = turnedSimpleDoors(room.doors.simple, transform);
    return room;
}

Drawing transformed(Drawing drawing, Transform transform) {
    const Size before = drawing.room.tiles.size();
    const Size after = transformed(before, transform);
    const Point recentred{(before.width - after.width) / 2, (before.height - after.height) / 2};
    return {transformed(std::move(drawing.room), transform), drawing.origin + recentred};
}

Drawing pieceOf(const Drawing& drawing, Box area) {
    Drawing piece{.origin = drawing.origin};
    forEachLayer(piece.room, drawing.room, [](auto& layer, const auto& source) { layer = source; });
    forEachMarkList(piece.room, drawing.room, [](auto& marks, const auto& source) { marks = source; });
    const Doors& doors = drawing.room.doors;
    for (const DoorLine& line : doors.lines) {
        if (const auto part = partWithin(doors, line, area - drawing.origin)) {
            piece.room.doors.mode = doors.mode;
            piece.room.doors.lines.push_back(*part);
        }
    }
    return reframed(std::move(piece), area);
}

Drawing withoutPiece(Drawing drawing, Box area, Tile fill) {
    const Box local = area - drawing.origin;
    for (const Point tile : intersection(local, drawing.room.tiles.box()).points()) {
        const bool wasBody = drawing.room.tiles[tile] != Tile::Nothing;
        forEachLayer(drawing.room, drawing.room, [&](auto& layer, const auto&) {
            if (layer.contains(tile)) {
                layer[tile] = {};
            }
        });
        drawing.room.tiles[tile] = wasBody ? fill : Tile::Nothing;
    }
    dropMarks(drawing.room, [&](Point mark) { return local.contains(mark); });
    std::erase_if(drawing.room.doors.lines, [&](const DoorLine& line) { return local.contains(line.tiles()); });
    return drawing;
}

Drawing overlaid(Drawing drawing, const Drawing& piece) {
    const Box frame = united(drawing.box(), piece.box());
    drawing = reframed(std::move(drawing), frame);
    Drawing arrival = reframed(piece, frame);
    RoomTemplate& room = drawing.room;
    if (!arrival.room.doors.lines.empty() && room.doors.mode != arrival.room.doors.mode) {
        const bool hasOwnDoors = !withDoorMode(room, DoorMode::Hybrid).doors.lines.empty();
        const DoorMode mode = hasOwnDoors ? DoorMode::Hybrid : arrival.room.doors.mode;
        room = withDoorMode(std::move(room), mode);
        arrival.room = withDoorMode(std::move(arrival.room), mode);
    }
    forEachLayer(room, arrival.room, [](auto& layer, const auto& source) { stampLayer(layer, source, {}); });
    dropMarks(room, [&](Point mark) { return arrival.room.tiles.at(mark) != Tile::Nothing; });
    forEachMarkList(room, arrival.room,
                    [](auto& marks, const auto& source) { marks.insert(marks.end(), source.begin(), source.end()); });
    for (const DoorLine& line : arrival.room.doors.lines) {
        std::erase_if(room.doors.lines, [&](const DoorLine& old) {
            return old.tiles() == line.tiles() && old.socket == line.socket && old.role == line.role;
        });
        room.doors.lines.push_back(line);
    }
    return drawing;
}

} // namespace warren
