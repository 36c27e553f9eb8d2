#include "core/edit/door_placing.h"

#include "core/edit/door_modes.h"

#include <cstdlib>

namespace warren {
namespace {

Point nearestTileOf(Box box, Point to) {
    return {std::clamp(to.x, box.left, box.right), std::clamp(to.y, box.top, box.bottom)};
}

int stepsTo(Box box, Point from) {
    const Point offset = nearestTileOf(box, from) - from;
    return std::abs(offset.x) + std::abs(offset.y);
}

/// The side with the least `cost`, among those with room for a door of `length`.
const Side* cheapestSide(const Outline& outline, int length, auto cost) {
    const Side* best = nullptr;
    for (const Side& side : outline.sides) {
        const Box free = side.withoutCorners();
        const bool holds = !free.empty() && std::max(free.width(), free.height()) >= length;
        if (holds && (best == nullptr || cost(free) < cost(best->withoutCorners()))) {
            best = &side;
        }
    }
    return best;
}

std::optional<Box> nearestFreePlace(const Outline& outline, const Doors& doors, const DoorLine& line, Point wanted) {
    const auto isTaken = [&](Box place) {
        return std::ranges::any_of(doors.lines, [&](const DoorLine& other) {
            return other.socket == line.socket && other.role == line.role &&
                   !intersection(other.tiles(), place).empty();
        });
    };
    std::pair<int, int> least;
    std::optional<Box> best;
    for (const Side& side : outline.sides) {
        const Box free = side.withoutCorners();
        for (const Point first : free.points()) {
            const Box place = Box::spanning(first, first + stepAlongWall(side.facing) * (line.tileCount() - 1));
            // The nearest wall fills first. Among equals the later wins, so that copies run rightwards and down.
            const std::pair distance(stepsTo(free, wanted), stepsTo(Box::at(first), wanted));
            if (free.contains(place) && (!best || distance <= least) && !isTaken(place)) {
                least = distance;
                best = place;
            }
        }
    }
    return best;
}

} // namespace

DoorLine placedOn(DoorLine line, Box tiles) {
    line.from = tiles.topLeft();
    line.to = tiles.bottomRight();
    return line;
}

std::optional<Box> draggedDoor(const Outline& outline, Point from, Point to) {
    // At a corner two sides are as near, and the direction of the drag chooses between them.
    const Side* side =
        cheapestSide(outline, 1, [&](Box free) { return std::pair(stepsTo(free, from), stepsTo(free, to)); });
    if (side == nullptr || stepsTo(side->withoutCorners(), from) > 1) {
        return std::nullopt;
    }
    return Box::spanning(nearestTileOf(side->withoutCorners(), from), nearestTileOf(side->withoutCorners(), to));
}

std::optional<Box> carriedDoor(const Outline& outline, Box door, int grip, Point to) {
    const int length = std::max(door.width(), door.height());
    const Side* side = cheapestSide(outline, length, [&](Box free) { return stepsTo(free, to); });
    if (side == nullptr) {
        return std::nullopt;
    }
    const Point along = stepAlongWall(side->facing);
    const Box free = side->withoutCorners();
    const Box starts = Box::spanning(free.topLeft(), free.bottomRight() - along * (length - 1));
    const Point first = nearestTileOf(starts, to - along * grip);
    return Box::spanning(first, first + along * (length - 1));
}

Box stretchedDoor(const Outline& outline, Box door, Point fixedEnd, Point to) {
    const Side* side = sideAlong(outline, door);
    if (side == nullptr) {
        return door;
    }
    return Box::spanning(nearestTileOf(side->withoutCorners(), fixedEnd), nearestTileOf(side->withoutCorners(), to));
}

Box resizedDoor(const Outline& outline, Box door, int length) {
    const Side* side = sideAlong(outline, door);
    if (side == nullptr) {
        return door;
    }
    const Point reach = stepAlongWall(side->facing) * (length - 1);
    const Point last = nearestTileOf(side->withoutCorners(), door.topLeft() + reach);
    return stretchedDoor(outline, door, last, last - reach);
}

RoomTemplate withDoorCopies(RoomTemplate room, const Outline& outline, const Doors& doors, Point offset) {
    for (DoorLine line : doors.lines) {
        const auto place = nearestFreePlace(outline, room.doors, line, line.tiles().topLeft() + offset);
        if (!place) {
            continue;
        }
        if (doors.mode == DoorMode::Manual) {
            line.length = line.tileCount();
        } else if (room.doors.mode == DoorMode::Simple) {
            room.doors = {.mode = DoorMode::Hybrid, .unknown = room.doors.unknown};
        } else if (room.doors.mode == DoorMode::Manual) {
            room = withDoorMode(std::move(room), DoorMode::Hybrid);
        }
        room = withDoorAdded(std::move(room), placedOn(line, *place));
    }
    return room;
}

const Side* sideAlong(const Outline& outline, Box door) {
    const auto side = std::ranges::find_if(outline.sides, [&](const Side& candidate) {
        return candidate.tiles.contains(door) && !intersection(candidate.withoutCorners(), door).empty();
    });
    return side == outline.sides.end() ? nullptr : &*side;
}

} // namespace warren
