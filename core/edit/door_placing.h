#pragma once

#include "core/shape/outline.h"

/// Where a dragged door or hybrid line lands on an outline, in the template's coordinates: always along one side,
/// clear of its corners.
namespace warren {

DoorLine placedOn(DoorLine line, Box tiles);

/// The tiles of a new door, if the drag starts within a tile of the outline.
std::optional<Box> draggedDoor(const Outline& outline, Point from, Point to);

/// A door held by its tile number `grip` and carried to the side nearest `to` that is long enough for it.
std::optional<Box> carriedDoor(const Outline& outline, Box door, int grip, Point to);

/// A door with one end held at `fixedEnd` and the other pulled towards `to`.
Box stretchedDoor(const Outline& outline, Box door, Point fixedEnd, Point to);

/// A door of another length, or as near as its side allows. It keeps its first tile where there is room.
Box resizedDoor(const Outline& outline, Box door, int length);

/// Adds a copy of each of the manual or hybrid `doors`, last, at the free place nearest to its own plus `offset`.
/// A place is taken where a door has the same socket and role. Those that find none are left out.
RoomTemplate withDoorCopies(RoomTemplate room, const Outline& outline, const Doors& doors, Point offset);

/// The side that a door or line lies along, corners allowed; or null.
const Side* sideAlong(const Outline& outline, Box door);

} // namespace warren
