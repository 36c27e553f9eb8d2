#include "editor/drawing/room_painter.h"

#include "editor/drawing/tile_fill.h"

#include <cmath>

namespace warren {

double inkWidth(double scale) {
    return scale < 5 ? 0 : std::max(1.0, std::round(scale * 0.075));
}

void paintRooms(QPainter& painter, const Viewport& viewport, const MapPalette& palette,
                std::span<const RoomToPaint> rooms) {
    const auto coat = [&](std::vector<QRectF> RoomGeometry::* part, double outset, const auto& colourOf) {
        TileFill fill(painter, viewport, outset);
        for (const RoomToPaint& room : rooms) {
            fill.add(room.geometry->*part, room.origin, colourOf(room));
        }
    };
    const auto plain = [](const QColor& colour) { return [colour](const RoomToPaint&) { return colour; }; };
    const auto shaded = [&](float share) {
        return [&palette, share](const RoomToPaint& room) { return blended(room.floor, palette.ink, share); };
    };
    const double ink = inkWidth(viewport.scale);
    const bool isDetailed = viewport.scale >= 7;

    if (ink > 0) {
        coat(&RoomGeometry::body, ink, plain(palette.ink));
    }
    // Walls stay a pixel thick however far away they are.
    coat(&RoomGeometry::body, std::max(0.0, 1 - viewport.scale), plain(palette.wall));
    if (ink > 0) {
        coat(&RoomGeometry::open, ink, plain(palette.ink));
        TileFill jambs(painter, viewport, ink);
        for (const RoomToPaint& room : rooms) {
            for (const Doorway& doorway : room.doorways) {
                jambs.add(doorway.cut, palette.ink);
            }
        }
    }
    coat(&RoomGeometry::open, 0, [](const RoomToPaint& room) { return room.floor; });
    if (isDetailed) {
        coat(&RoomGeometry::shadows, 0, shaded(0.2F));
    }
    {
        TileFill cuts(painter, viewport);
        for (const RoomToPaint& room : rooms) {
            for (const Doorway& doorway : room.doorways) {
                cuts.add(doorway.paved, room.floor);
            }
        }
    }
    if (isDetailed && viewport.showsGrid) {
        coat(&RoomGeometry::joints, 0, shaded(0.14F));
    }
    coat(&RoomGeometry::pits, 0, plain(palette.pit));
    if (isDetailed) {
        coat(&RoomGeometry::pitFaces, 0, plain(blended(palette.pit, palette.wall, 0.35F)));
    }
}

} // namespace warren
