#pragma once

#include "editor/drawing/map_layers.h"

#include <QFont>
#include <QStringList>

namespace warren {

/// A room's name and mark as they fit at one scale, in pixels.
struct RoomLabel {
    /// Empty when the name does not fit.
    QStringList lines;
    int pixelSize = 0;
    /// Behind the lines; inside the room's label area, unless obstacles leave it no place there.
    QRectF plate;
    /// Of the start or the goal; null for other rooms.
    QRectF mark;
};

/// The name keeps clear of the room's fixtures, and of any other `obstacles`.
RoomLabel labelOf(const FloorScene::RoomEntry& room, const Viewport& viewport, const QFont& font,
                  std::vector<QRectF> obstacles = {});

/// `paintLabelLayer`, with more obstacles for each of the scene's rooms.
void paintLabels(QPainter& painter, const MapFrame& frame,
                 const std::function<std::vector<QRectF>(std::uint32_t room)>& obstaclesIn);

} // namespace warren
