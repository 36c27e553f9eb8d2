#include "core/edit/tile_painting.h"

#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "core/edit/fixture_edits.h"
#include "core/edit/tile_strokes.h"
#include "core/model/limits.h"

#include <utility>

namespace warren {
namespace {

bool needsWalls(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Pit;
}

bool anyAround(Point tile, auto matches) {
    return std::ranges::any_of(stepsAround, [&](Point step) { return matches(tile + step); });
}

bool linesTheRoom(const Grid<Tile>& tiles, Point tile) {
    return anyAround(tile, [&](Point next) { return needsWalls(tiles.at(next)); });
}

bool facesNothing(const Grid<Tile>& tiles, Point tile) {
    return tiles.at(tile) != Tile::Nothing &&
           anyAround(tile, [&](Point next) { return tiles.at(next) == Tile::Nothing; });
}

void growWalls(Grid<Tile>& tiles, std::span<const Point> around) {
    for (const Point tile : around) {
        if (!needsWalls(tiles.at(tile))) {
            continue;
        }
        for (const Point step : stepsAround) {
            if (tiles.contains(tile + step) && tiles[tile + step] == Tile::Nothing) {
                tiles[tile + step] = Tile::Wall;
            }
        }
    }
}

/// Takes away walls whose only purpose was to line floor that has gone. The inner skin of a thick wall stays.
void dropIdleWalls(Grid<Tile>& tiles, const Grid<Tile>& before, Box near) {
    const auto isSolidWall = [&](Point tile) { return tiles.at(tile) == Tile::Wall && !linesTheRoom(before, tile); };
    for (const Point tile : intersection(near, tiles.box()).points()) {
        if (tiles[tile] == Tile::Wall && linesTheRoom(before, tile) && !linesTheRoom(tiles, tile) &&
            !anyAround(tile, isSolidWall)) {
            tiles[tile] = Tile::Nothing;
        }
    }
}

void cutAway(Grid<Tile>& tiles, std::span<const Point> gone) {
    for (const Point tile : gone) {
        for (const Point step : stepsAround) {
            if (needsWalls(tiles.at(tile + step))) {
                tiles[tile + step] = Tile::Wall;
            }
        }
    }
    for (const Point tile : gone) {
        tiles[tile] = Tile::Nothing;
    }
}

void closeWallsOver(Grid<Tile>& tiles, std::span<const Point> gone) {
    for (const Point tile : gone) {
        tiles[tile] = Tile::Nothing;
    }
    for (const Point tile : gone) {
        tiles[tile] = linesTheRoom(tiles, tile) ? Tile::Wall : Tile::Nothing;
    }
}

/// `before` holds the same doors in the same frame, on the tiles that they were drawn for.
Drawing settled(Drawing drawing, const Grid<Tile>& before) {
    drawing.room.doors = doorsThatStillFit(drawing.room, before);
    return trimmed(std::move(drawing));
}

std::optional<Drawing> ifWithinLimit(Drawing drawing) {
    return fitsTemplateLimit(drawing.box()) ? std::optional(std::move(drawing)) : std::nullopt;
}

} // namespace

bool fitsTemplateLimit(Box tiles) {
    return tiles.width() <= limits::templateSide && tiles.height() <= limits::templateSide;
}

Grid<Tile> walledFloor(Size size) {
    Grid<Tile> tiles(size, Tile::Wall);
    for (const Point inside : tiles.box().grown(-1).points()) {
        tiles[inside] = Tile::Floor;
    }
    return tiles;
}

std::optional<Drawing> painted(const Drawing& drawing, std::span<const Point> tiles, Tile kind) {
    if (kind == Tile::Nothing || tiles.empty()) {
        return erased(drawing, tiles);
    }
    const Box frame = united(drawing.box(), boundsOf(tiles).grown(needsWalls(kind) ? 1 : 0));
    if (!fitsTemplateLimit(frame)) {
        return std::nullopt;
    }
    Drawing result = reframed(drawing, frame);
    const Grid<Tile> before = result.room.tiles;
    std::vector<Point> local;
    for (const Point tile : tiles) {
        result.room.tiles[local.emplace_back(tile - result.origin)] = kind;
    }
    growWalls(result.room.tiles, local);
    return settled(std::move(result), before);
}

Drawing erased(const Drawing& drawing, std::span<const Point> tiles) {
    const Grid<Tile>& before = drawing.room.tiles;
    std::vector<Point> gone;
    for (const Point tile : tiles) {
        if (drawing.at(tile) != Tile::Nothing) {
            gone.push_back(tile - drawing.origin);
        }
    }
    if (gone.empty()) {
        return drawing;
    }
    Drawing result = drawing;
    Grid<Tile>& after = result.room.tiles;
    if (std::ranges::any_of(gone, [&](Point tile) { return facesNothing(before, tile); })) {
        cutAway(after, gone);
    } else if (std::ranges::any_of(gone, [&](Point tile) { return before[tile] == Tile::Floor; })) {
        closeWallsOver(after, gone);
    } else {
        std::ranges::for_each(gone, [&](Point tile) { after[tile] = Tile::Floor; });
    }
    dropIdleWalls(after, before, boundsOf(gone).grown(2));
    for (ArtLayer& layer : result.room.art) {
        for (const Point tile : layer.cells.box().points()) {
            if (before.at(tile) != Tile::Nothing && after.at(tile) == Tile::Nothing) {
                layer.cells[tile] = {};
            }
        }
    }
    return settled(std::move(result), before);
}

std::vector<Point> fillRegion(const Drawing& drawing, Point start) {
    const Box frame = drawing.box().grown(1);
    const Tile kind = drawing.at(start);
    Grid<std::uint8_t> seen(frame.size());
    std::vector<Point> region;
    floodFrom(start, [&](Point tile) {
        if (!frame.contains(tile) || drawing.at(tile) != kind || std::exchange(seen[tile - frame.topLeft()], 1) != 0) {
            return false;
        }
        region.push_back(tile);
        return true;
    });
    return seen[{0, 0}] != 0 ? std::vector<Point>{} : region;
}

std::optional<Drawing> pasted(const Drawing& drawing, const Drawing& piece) {
    const Drawing base = trimmed(drawing);
    const Drawing arrival = trimmed(piece);
    const Box frame = united(base.box(), arrival.box());
    if (!fitsTemplateLimit(frame)) {
        return std::nullopt;
    }
    Drawing result = reframed(overlaid(base, arrival), frame.grown(1));
    growWalls(result.room.tiles, result.room.tiles.box().points());
    result.room.doors = doorsOnOutline(result.room);
    return ifWithinLimit(trimmed(std::move(result)));
}

Drawing vacated(const Drawing& drawing, Box area) {
    const Grid<Tile>& tiles = drawing.room.tiles;
    const bool takesOuterWall = std::ranges::any_of(intersection(area - drawing.origin, tiles.box()).points(),
                                                    [&](Point tile) { return facesNothing(tiles, tile); });
    return withoutPiece(drawing, area, takesOuterWall ? Tile::Nothing : Tile::Floor);
}

Drawing cleared(const Drawing& drawing, Box area) {
    Drawing paved = vacated(drawing, area);
    const Box inside = intersection(area, drawing.box());
    if (!inside.empty() && paved.at(inside.topLeft()) == Tile::Floor && paved != drawing) {
        return paved;
    }
    return erased(drawing, inside.points());
}

std::optional<Drawing> withWallMoved(const Drawing& drawing, const Side& wall, int distance) {
    if (distance == 0) {
        return drawing;
    }
    const Point out = stepTowards(wall.facing);
    const Point along = stepAlongWall(wall.facing);
    // An end tile belongs to the stroke only where leaving it would strand a stub of wall.
    const auto strokeEnd = [&](Point end, Point beyond) {
        const bool included = distance > 0 ? drawing.at(end + out) != Tile::Nothing && needsWalls(drawing.at(end - out))
                                           : drawing.at(end + beyond) == Tile::Nothing;
        return included ? end : end - beyond;
    };
    const Point first = strokeEnd(wall.tiles.topLeft(), along * -1);
    const Point last = strokeEnd(wall.tiles.bottomRight(), along);
    if (last < first) {
        return drawing;
    }
    const Box stroke = Box::spanning(first, last + out * (distance > 0 ? distance - 1 : distance + 1));
    if (distance > 0 && !fitsTemplateLimit(stroke)) {
        return std::nullopt;
    }
    std::optional<Drawing> result = distance > 0 ? painted(drawing, stroke.points(), Tile::Floor)
                                                 : erased(drawing, intersection(stroke, drawing.box()).points());
    if (result) {
        const Drawing carried = pieceOf(drawing, wall.withoutCorners());
        const Point shift = carried.origin + out * distance - result->origin;
        RoomTemplate arrived{.tiles = result->room.tiles, .doors = carried.room.doors};
        for (DoorLine& line : arrived.doors.lines) {
            line = placedOn(line, line.tiles() + shift);
        }
        std::ranges::copy(doorsOnOutline(arrived).lines, std::back_inserter(result->room.doors.lines));
        for (const auto marks : {&RoomTemplate::spots, &RoomTemplate::keepClear}) {
            for (const Point mark : carried.room.*marks) {
                std::erase(result->room.*marks, mark + carried.origin - result->origin);
                if (result->room.tiles.at(mark + shift) == Tile::Wall) {
                    result->room = withTileUse(std::move(result->room), {mark + shift},
                                               marks == &RoomTemplate::spots ? TileUse::Spot : TileUse::KeepClear);
                }
            }
        }
    }
    return result;
}

} // namespace warren
