#pragma once

#include "core/layout/layout.h"
#include "editor/drawing/map_palette.h"

#include <QImage>

namespace warren {

/// Every floor of a layout, partial ones too, as outlines on a clear ground. Its cost does not depend on the size of
/// the rooms. `size` is in logical pixels. It needs no fonts, and may run on any thread.
QImage floorThumbnail(const Layout& layout, const MapPalette& palette, QSize size, double pixelRatio = 1);

} // namespace warren
