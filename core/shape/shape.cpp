#include "core/shape/shape.h"

namespace warren {
namespace {

/// How many tiles lie between the outside and the floor behind an outline tile; none if a pit or nothing comes first.
std::optional<int> depthToFloor(const Grid<Tile>& tiles, Point door, Facing facing) {
    int depth = 1;
    while (tiles.at(door - stepTowards(facing) * depth) == Tile::Wall) {
        ++depth;
    }
    return tiles.at(door - stepTowards(facing) * depth) == Tile::Floor ? std::optional(depth) : std::nullopt;
}

/// The far side of a room with no floor, straight across from a door.
Box acrossFrom(const Grid<Tile>& tiles, Box door, Facing facing) {
    while (tiles.at(door.topLeft() - stepTowards(facing)) == Tile::Wall) {
        door = door - stepTowards(facing);
    }
    return door;
}

std::vector<DoorRun> runsAsDrawn(const Doors& doors, const Outline& outline) {
    std::vector<DoorRun> runs;
    if (doors.mode == DoorMode::Simple) {
        for (const Side& side : outline.sides) {
            const WallDoors wall = doors.simple.onWallFacing(side.facing);
            const Point first = side.tiles.topLeft() + stepAlongWall(side.facing) * std::max(wall.marginStart, 1);
            const Point last = side.tiles.bottomRight() - stepAlongWall(side.facing) * std::max(wall.marginEnd, 1);
            if (wall.enabled && first <= last) {
                runs.push_back({side.facing, Box::spanning(first, last), wall.length, doors.simple.socket});
            }
        }
    }
    for (std::size_t index = 0; doors.mode != DoorMode::Simple && index < doors.lines.size(); ++index) {
        const DoorLine& line = doors.lines[index];
        for (const Side& side : outline.sides) {
            // A hybrid line may run into the corners; only its doors may not.
            const Box allowed = doors.mode == DoorMode::Hybrid ? side.tiles : side.withoutCorners();
            const Box tiles = intersection(line.tiles(), side.withoutCorners());
            if (allowed.contains(line.tiles()) && !tiles.empty()) {
                runs.push_back({side.facing, tiles, doors.lengthOn(line), line.socket, line.role, index});
            }
        }
    }
    return runs;
}

/// Splits a run at each tile that fails `leadsOn`, and keeps the parts that still hold a door.
template <class LeadsOn>
void addOpenParts(const DoorRun& run, LeadsOn leadsOn, std::vector<DoorRun>& parts) {
    const Point along = stepAlongWall(run.facing);
    for (Point first = run.tiles.topLeft(); run.tiles.contains(first); first = first + along) {
        Point end = first;
        while (run.tiles.contains(end) && leadsOn(end)) {
            end = end + along;
        }
        if (end >= first + along * run.length) {
            parts.push_back(run);
            parts.back().tiles = Box::spanning(first, end - along);
        }
        first = end;
    }
}

} // namespace

Shape shapeOf(const RoomTemplate& drawn) {
    const Grid<Tile>& tiles = drawn.tiles;
    Shape shape{tiles.size(), outlineOf(tiles)};
    shape.isBareDoorway = std::ranges::find(tiles.cells(), Tile::Floor) == tiles.cells().end();
    const std::vector<DoorRun> runs = runsAsDrawn(drawn.doors, shape.outline);
    for (const DoorRun& run : runs) {
        const auto leadsOn = [&](Point tile) {
            if (!shape.isBareDoorway) {
                return depthToFloor(tiles, tile, run.facing).has_value();
            }
            const Box across = acrossFrom(tiles, Box::at(tile), run.facing);
            return std::ranges::any_of(runs, [&](const DoorRun& other) {
                return other.facing == opposite(run.facing) && other.positionCount() > 0 &&
                       other.tiles.contains(across);
            });
        };
        if (drawn.doors.mode != DoorMode::Manual) {
            addOpenParts(run, leadsOn, shape.doors);
        } else if (std::ranges::any_of(run.tiles.points(), leadsOn)) {
            shape.doors.push_back(run);
        }
    }
    return shape;
}

Shape transformed(const Shape& shape, Transform transform) {
    Shape result{transformed(shape.size, transform), transformed(shape.outline, transform, shape.size), shape.doors,
                 shape.isBareDoorway};
    for (DoorRun& run : result.doors) {
        run.facing = transformed(run.facing, transform);
        run.tiles = transformed(run.tiles, transform, shape.size);
    }
    return result;
}

std::vector<std::size_t> unusableLines(const Doors& doors, const Shape& shape) {
    std::vector<bool> usable(doors.lines.size());
    for (const DoorRun& run : shape.doors) {
        if (run.line) {
            usable[*run.line] = true;
        }
    }
    std::vector<std::size_t> unusable;
    for (std::size_t index = 0; index < usable.size(); ++index) {
        if (!usable[index]) {
            unusable.push_back(index);
        }
    }
    return unusable;
}

std::vector<Point> doorwayTiles(const Grid<Tile>& tiles, Box door, Facing facing) {
    std::vector<Point> opened;
    for (const Point tile : door.points()) {
        Box cut = Box::at(tile);
        if (const auto depth = depthToFloor(tiles, tile, facing)) {
            cut = Box::spanning(tile, tile - stepTowards(facing) * (*depth - 1));
        } else if (std::ranges::find(tiles.cells(), Tile::Floor) == tiles.cells().end()) {
            cut = united(cut, acrossFrom(tiles, cut, facing));
        }
        const std::vector<Point> points = cut.points();
        opened.insert(opened.end(), points.begin(), points.end());
    }
    return opened;
}

} // namespace warren
