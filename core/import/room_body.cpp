#include "core/import/room_body.h"

#include "core/shape/template_faults.h"

#include <utility>

namespace warren {
namespace {

/// A part of `inside` with nothing painted on it, in a room whose floor is painted, is a courtyard.
void removeCourtyards(CellMask& inside, const CellMask& painted) {
    CellMask reached(inside.size());
    int paintedCells = 0;
    for (const Point cell : inside.box().points()) {
        if (inside[cell] != 0 && painted[cell] != 0) {
            ++paintedCells;
            floodFrom(cell, [&](Point next) { return inside.at(next) != 0 && std::exchange(reached[next], 1) == 0; });
        }
    }
    if (2 * paintedCells > cellsIn(reached)) {
        inside = std::move(reached);
    }
}

/// Walls that meet only corner to corner need the cell outside that corner, or the outline would run over the floor.
CellMask withWallsRound(const CellMask& inside, const CellMask& walls) {
    CellMask body = either(inside, walls);
    for (const Point cell : inside.box().points()) {
        for (const Point step : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
            if (inside[cell] != 0 && walls.at(cell + Point{step.x, 0}) != 0 && walls.at(cell + Point{0, step.y}) != 0) {
                body[cell + step] = 1;
            }
        }
    }
    return body;
}

/// What the walls shut in, if that is a fair share of the map. Or else what is painted, or failing that everything.
CellMask extentOf(const LevelCells& cells) {
    const int wallCells = cellsIn(cells.walls);
    const int ground = cellsIn(cells.painted) - wallCells;
    const Box used = boundsOf(cells.painted);
    const auto free = static_cast<int>(used.area()) - wallCells;

    CellMask inside = enclosedBy(cells.walls);
    const int enclosed = cellsIn(inside);
    const auto wallsInUse = std::ranges::count_if(
        used.points(), [&](Point cell) { return cells.walls[cell] != 0 && touches(inside, cell); });
    if (enclosed > 0 && 4 * enclosed >= ground && (4 * enclosed >= free || 2 * wallsInUse >= wallCells)) {
        removeCourtyards(inside, cells.painted);
        return withWallsRound(inside, cells.walls);
    }
    if (wallCells == 0 || 4 * ground >= free) {
        return either(enclosedBy(cells.painted), cells.painted);
    }
    return CellMask(cells.walls.size(), 1);
}

/// Each mend may bring another fault to light. False when there was nothing to mend.
bool mendOnce(RoomTemplate& room) {
    for (const Problem& fault : templateFaults(room, shapeOf(room))) {
        const bool isPinch = fault.code == "corner_touch";
        if (!isPinch && fault.code != "thin_part" && fault.code != "island") {
            continue;
        }
        for (const Point tile : fault.marks.front().tiles) {
            if (!isPinch) {
                room.tiles[tile] = Tile::Nothing;
                continue;
            }
            for (const Point near : intersection(Box::at(tile).grown(1), room.tiles.box()).points()) {
                room.tiles[near] = room.tiles[near] == Tile::Nothing ? Tile::Wall : room.tiles[near];
            }
        }
        return true;
    }
    return false;
}

} // namespace

RoomBody bodyOf(const LevelCells& cells, const WallChoice& choice) {
    const CellMask extent = extentOf(cells);
    RoomTemplate room{.tiles = Grid<Tile>(extent.size())};
    for (const Point cell : extent.box().points()) {
        if (extent[cell] != 0) {
            room.tiles[cell] = cells.walls[cell] != 0 ? Tile::Wall : cells.pits[cell] != 0 ? Tile::Pit : Tile::Floor;
        }
    }
    constexpr int mostMends = 16;
    for (int mends = 0; mends < mostMends && mendOnce(room);) {
        ++mends;
    }

    RoomBody body{std::move(room.tiles), CellMask(extent.size())};
    for (const Side& side : outlineOf(body.tiles).sides) {
        for (const Point tile : side.tiles.points()) {
            if (std::exchange(body.tiles[tile], Tile::Wall) != Tile::Wall) {
                body.closed[tile] = 1;
            }
        }
    }
    for (const Point cell : extent.box().points()) {
        body.cellsLeftOut += cells.painted[cell] != 0 && body.tiles[cell] == Tile::Nothing ? 1 : 0;
        if (cells.props[cell] != 0 && body.tiles[cell] == Tile::Floor) {
            ++body.props;
            body.tiles[cell] = choice.alsoSolid ? Tile::Wall : Tile::Floor;
        }
    }
    return body;
}

std::vector<Box> gapsIn(const RoomBody& body, const CellMask& walls) {
    constexpr int widestGap = 2 * widestDoorway;
    std::vector<Box> gaps;
    for (const Side& side : outlineOf(body.tiles).sides) {
        const Point step = stepAlongWall(side.facing);
        const Box straight = side.withoutCorners();
        for (const Point first : straight.points()) {
            Point end = first;
            for (int length = 0; length < widestGap && straight.contains(end) && body.closed[end] != 0; ++length) {
                end = end + step;
            }
            if (end != first && walls.at(first - step) != 0 && walls.at(end) != 0) {
                gaps.push_back(Box::spanning(first, end - step));
            }
        }
    }
    return gaps;
}

} // namespace warren
