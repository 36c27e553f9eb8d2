#pragma once

#include "core/model/room_template.h"

namespace warren {

/// A straight stretch of a body's outer ring, both corners included.
struct Side {
    /// Away from the room.
    Facing facing = Facing::North;
    Box tiles;

    /// Where a door may lie.
    Box withoutCorners() const {
        const Point along = stepAlongWall(facing);
        return {tiles.left + along.x, tiles.top + along.y, tiles.right - along.x, tiles.bottom - along.y};
    }

    friend auto operator<=>(const Side&, const Side&) = default;
};

/// The outer form of a body. Holes count as solid, since nothing could be joined to a room inside one.
struct Outline {
    /// Sorted.
    std::vector<Side> sides;
    /// Boxes that together cover the body; they may overlap. Two rooms collide when two of their boxes share more
    /// than an edge.
    std::vector<Box> solid;

    bool contains(Point tile) const;
    /// The side that holds all of `tiles` clear of its corners, or null.
    const Side* sideHolding(Box tiles) const;
};

Outline outlineOf(const Grid<Tile>& tiles);
Outline transformed(const Outline& outline, Transform transform, Size size);

/// From a tile to the eight that touch it.
inline constexpr std::array<Point, 8> stepsAround{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Whether the 2x2 block with this top-left tile lies wholly in the body.
inline bool isBlock(const Grid<Tile>& tiles, Point topLeft) {
    return tiles.at(topLeft) != Tile::Nothing && tiles.at(topLeft + Point{1, 0}) != Tile::Nothing &&
           tiles.at(topLeft + Point{0, 1}) != Tile::Nothing && tiles.at(topLeft + Point{1, 1}) != Tile::Nothing;
}

} // namespace warren
