#pragma once

#include "core/model/room_template.h"
#include "editor/drawing/map_palette.h"

#include <QImage>

class QPainter;

namespace warren {

/// A template in the middle of `area`, with each place where a door may lie in its socket's colour.
void paintTemplateThumbnail(QPainter& painter, const QRectF& area, const RoomTemplate& drawn, Transform transform,
                            const std::vector<Socket>& sockets, const MapPalette& palette);

/// The same on a clear ground. `size` is in logical pixels.
QImage templateThumbnail(const RoomTemplate& drawn, Transform transform, const std::vector<Socket>& sockets,
                         const MapPalette& palette, QSize size, double pixelRatio = 1);

} // namespace warren
