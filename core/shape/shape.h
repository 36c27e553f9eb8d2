#pragma once

#include "core/shape/outline.h"

namespace warren {

/// An unbroken stretch of one side, anywhere in which a door of `length` may lie.
struct DoorRun {
    /// Away from the room.
    Facing facing = Facing::North;
    Box tiles;
    int length = 1;
    std::optional<SocketId> socket;
    DoorRole role = DoorRole::Any;
    /// Which of `Doors::lines` it comes from; none in simple mode.
    std::optional<std::size_t> line;

    int positionCount() const { return std::max(tiles.width(), tiles.height()) - length + 1; }
    Box doorAt(int position) const {
        const Point first = tiles.topLeft() + stepAlongWall(facing) * position;
        return Box::spanning(first, first + stepAlongWall(facing) * (length - 1));
    }

    friend bool operator==(const DoorRun&, const DoorRun&) = default;
};

/// What follows from a template's drawing. Any template has one, however faulty.
struct Shape {
    Size size;
    Outline outline;
    /// Only doors that can be used: on the outline, and leading somewhere walkable.
    std::vector<DoorRun> doors;
    /// It has no floor, so it is walked through only by two doors that stand back to back.
    bool isBareDoorway = false;
};

Shape shapeOf(const RoomTemplate& drawn);
Shape transformed(const Shape& shape, Transform transform);

/// Which of `Doors::lines` give no door position, in order.
std::vector<std::size_t> unusableLines(const Doors& doors, const Shape& shape);

/// The tiles that using a door opens: the door itself and the wall behind it, as far as the floor.
std::vector<Point> doorwayTiles(const Grid<Tile>& tiles, Box door, Facing facing);

} // namespace warren
