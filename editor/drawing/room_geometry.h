#pragma once

#include "core/model/room_template.h"

#include <QRectF>

namespace warren {

/// How far a wall's shadow falls to the right and down, in tiles.
inline constexpr double shadowDepth = 0.22;

/// A grid of tiles as the few rectangles that paint it, in tiles. Rooms of one template and transform share one.
struct RoomGeometry {
    explicit RoomGeometry(Grid<Tile> source);

    Grid<Tile> tiles;
    std::vector<QRectF> body;
    /// Floor and pits.
    std::vector<QRectF> open;
    std::vector<QRectF> pits;
    std::vector<QRectF> shadows;
    /// The far wall of each pit, seen from above.
    std::vector<QRectF> pitFaces;
    /// The lines between flagstones, as rectangles with no thickness.
    std::vector<QRectF> joints;
    /// The edge of the body, likewise.
    std::vector<QRectF> rim;
};

/// Boxes that cover the tiles marked non-zero, and do not overlap.
std::vector<Box> boxesCovering(Grid<std::uint8_t> marked);

} // namespace warren
