#pragma once

#include "editor/art/art_canvas.h"

namespace warren {

/// A tileset chooser over its tiles, from which a click or a drag takes the stamp.
QWidget* makeTilePalette(ArtCanvas& canvas);

/// A sheet filling `area`, on a chequered ground, with a line round each tile that meets `visible`.
void paintSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, const QRectF& visible, const QColor& lines);

} // namespace warren
