#pragma once

#include "editor/drawing/map_palette.h"
#include "editor/drawing/room_geometry.h"
#include "editor/drawing/viewport.h"

#include <span>

class QPainter;

namespace warren {

/// One room's half of a door's passage, in map tiles.
struct Doorway {
    QRectF cut;
    /// `cut` and, where it had one, the shadow of the wall that is gone.
    QRectF paved;
};

struct RoomToPaint {
    const RoomGeometry* geometry = nullptr;
    Point origin;
    QColor floor;
    std::span<const Doorway> doorways;
};

/// The width of outlines at a scale, in whole pixels; 0 when tiles are too small to have any.
double inkWidth(double scale);

/// Paints all the rooms one coat at a time, so that walls which they share or touch become one.
void paintRooms(QPainter& painter, const Viewport& viewport, const MapPalette& palette,
                std::span<const RoomToPaint> rooms);

} // namespace warren
