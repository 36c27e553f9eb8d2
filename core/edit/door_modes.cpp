#include "core/edit/door_modes.h"

#include "core/edit/door_placing.h"
#include "core/model/limits.h"
#include "core/shape/shape.h"

#include <map>

namespace warren {
namespace {

/// Lines that give no position are carried over as they are, since they are unfinished work.
std::vector<DoorLine> asManualDoors(const Doors& doors, const Shape& shape) {
    std::vector<DoorLine> lines;
    for (const DoorRun& run : shape.doors) {
        for (int position = 0; position < run.positionCount(); ++position) {
            lines.push_back(
                placedOn(run.line ? doors.lines[*run.line] : DoorLine{.socket = run.socket}, run.doorAt(position)));
        }
    }
    for (const std::size_t index : unusableLines(doors, shape)) {
        lines.push_back(doors.lines[index]);
    }
    std::ranges::for_each(lines, [](DoorLine& line) { line.length = 1; });
    return lines;
}

/// Whether `door` is the next position along the hybrid `line`.
bool continuesLine(const DoorLine& line, const DoorLine& door, const Outline& outline) {
    const Box joined = united(line.tiles(), door.tiles());
    return line.length == door.length && line.socket == door.socket && line.role == door.role &&
           line.unknown == door.unknown && placedOn(line, joined).tileCount() == line.tileCount() + 1 &&
           outline.sideHolding(joined) != nullptr;
}

std::vector<DoorLine> asHybridLines(const Doors& doors, const Shape& shape) {
    std::vector<DoorLine> lines;
    if (doors.mode == DoorMode::Simple) {
        for (const DoorRun& run : shape.doors) {
            lines.push_back(placedOn({.length = run.length, .socket = run.socket}, run.tiles));
        }
    }
    for (DoorLine door : doors.lines) {
        door.length = std::min(door.tileCount(), limits::templateSide);
        if (!lines.empty() && continuesLine(lines.back(), door, shape.outline)) {
            lines.back() = placedOn(lines.back(), united(lines.back().tiles(), door.tiles()));
        } else {
            lines.push_back(door);
        }
    }
    return lines;
}

template <class Value>
Value commonestAmong(const std::vector<DoorRun>& runs, Value DoorRun::* member) {
    std::map<Value, int> counts;
    for (const DoorRun& run : runs) {
        counts[run.*member] += run.positionCount();
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

WallDoors wallDoorsCovering(const Shape& shape, bool horizontal) {
    std::vector<DoorRun> runs = shape.doors;
    std::erase_if(runs, [&](const DoorRun& run) { return isHorizontalWall(run.facing) != horizontal; });
    if (runs.empty()) {
        return {.enabled = false};
    }
    WallDoors wall{true, commonestAmong(runs, &DoorRun::length), limits::templateSide, limits::templateSide};
    for (const DoorRun& run : runs) {
        const Box side = shape.outline.sideHolding(run.tiles)->tiles;
        wall.marginStart = std::min(wall.marginStart, run.tiles.left - side.left + run.tiles.top - side.top);
        wall.marginEnd = std::min(wall.marginEnd, side.right - run.tiles.right + side.bottom - run.tiles.bottom);
    }
    return wall;
}

SimpleDoors asSimpleDoors(const Shape& shape) {
    if (shape.doors.empty()) {
        return {};
    }
    const WallDoors horizontal = wallDoorsCovering(shape, true);
    const WallDoors vertical = wallDoorsCovering(shape, false);
    const WallDoors& chief = horizontal.enabled ? horizontal : vertical;
    SimpleDoors simple{chief.length, chief.marginStart, commonestAmong(shape.doors, &DoorRun::socket)};
    if (horizontal != vertical || chief.marginStart != chief.marginEnd) {
        simple.horizontal = horizontal;
        simple.vertical = vertical;
    }
    return simple;
}

/// The whole line if it lies on one side, or else the parts of it that do.
std::vector<DoorLine> partsOnOutline(const Doors& doors, const DoorLine& line, const Outline& outline) {
    std::vector<DoorLine> parts;
    for (const Side& side : outline.sides) {
        const bool runsAlong = (isHorizontalWall(side.facing) ? line.tiles().height() : line.tiles().width()) == 1;
        if (const auto part = partWithin(doors, line, side.withoutCorners()); part && runsAlong) {
            if (side.tiles.contains(line.tiles())) {
                return {line};
            }
            parts.push_back(*part);
        }
    }
    return parts;
}

Doors fittedDoors(const RoomTemplate& room, auto wasAstray) {
    const Outline outline = outlineOf(room.tiles);
    Doors doors = room.doors;
    doors.lines.clear();
    for (const DoorLine& line : room.doors.lines) {
        const std::vector<DoorLine> parts = partsOnOutline(doors, line, outline);
        doors.lines.insert(doors.lines.end(), parts.begin(), parts.end());
        if (parts.empty() && wasAstray(line)) {
            doors.lines.push_back(line);
        }
    }
    return doors;
}

} // namespace

RoomTemplate withDoorMode(RoomTemplate room, DoorMode mode) {
    if (room.doors.mode == mode) {
        return room;
    }
    const Shape shape = shapeOf(room);
    Doors doors{.mode = mode, .unknown = room.doors.unknown};
    if (mode == DoorMode::Simple) {
        doors.simple = asSimpleDoors(shape);
    } else {
        doors.lines = mode == DoorMode::Manual ? asManualDoors(room.doors, shape) : asHybridLines(room.doors, shape);
    }
    room.doors = std::move(doors);
    return room;
}

RoomTemplate withDoorLength(RoomTemplate room, int length) {
    const Outline outline = outlineOf(room.tiles);
    if (room.doors.mode == DoorMode::Simple) {
        room.doors.simple.length = length;
        for (auto* wall : {&room.doors.simple.horizontal, &room.doors.simple.vertical}) {
            if (*wall) {
                (*wall)->length = length;
            }
        }
    }
    for (DoorLine& line : room.doors.lines) {
        if (room.doors.mode == DoorMode::Manual ? line.tileCount() != length : line.tileCount() < length) {
            line = placedOn(line, resizedDoor(outline, line.tiles(), length));
        }
        line.length = room.doors.mode == DoorMode::Hybrid ? length : 1;
    }
    return room;
}

Doors doorsOnOutline(const RoomTemplate& room) {
    return fittedDoors(room, [](const DoorLine&) { return false; });
}

Doors doorsThatStillFit(const RoomTemplate& room, const Grid<Tile>& before) {
    if (room.doors.lines.empty()) {
        return room.doors;
    }
    const Outline old = outlineOf(before);
    return fittedDoors(room, [&](const DoorLine& line) { return partsOnOutline(room.doors, line, old).empty(); });
}

std::optional<DoorLine> partWithin(const Doors& doors, const DoorLine& line, Box area) {
    const Box shared = intersection(line.tiles(), area);
    if (shared.empty() || std::max(shared.width(), shared.height()) < doors.lengthOn(line)) {
        return std::nullopt;
    }
    return shared == line.tiles() ? line : placedOn(line, shared);
}

RoomTemplate withDoorAdded(RoomTemplate room, DoorLine line) {
    Doors& doors = room.doors;
    if (doors.mode == DoorMode::Simple) {
        doors = {.mode = DoorMode::Manual, .unknown = doors.unknown};
    }
    line.length = doors.mode == DoorMode::Hybrid ? std::min(line.length, line.tileCount()) : 1;
    doors.lines.push_back(std::move(line));
    return room;
}

RoomTemplate withoutDoorsAt(const RoomTemplate& room, std::span<const Point> tiles) {
    RoomTemplate result = room.doors.mode == DoorMode::Simple ? withDoorMode(room, DoorMode::Hybrid) : room;
    std::vector<DoorLine>& lines = result.doors.lines;
    bool changed = false;
    for (const Point tile : tiles) {
        const auto isHit = [&](const DoorLine& line) { return line.tiles().contains(tile); };
        for (auto hit = std::ranges::find_if(lines, isHit); hit != lines.end();
             hit = std::ranges::find_if(lines, isHit)) {
            const DoorLine line = *hit;
            const Box whole = line.tiles();
            const Point along = whole.width() > whole.height() ? Point{1, 0} : Point{0, 1};
            const Box before{whole.left, whole.top, tile.x - along.x, tile.y - along.y};
            const Box after{tile.x + along.x, tile.y + along.y, whole.right, whole.bottom};
            hit = lines.erase(hit);
            for (const Box rest : {after, before}) {
                if (const auto part = partWithin(result.doors, line, rest)) {
                    hit = lines.insert(hit, *part);
                }
            }
            changed = true;
        }
    }
    return changed ? result : room;
}

} // namespace warren
