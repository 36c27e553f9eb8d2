#pragma once

#include "editor/walk/walker.h"

class QPainter;

namespace warren {

/// The floor round the party's viewpoint, with north up. The walker must be ready.
void paintMinimap(QPainter& painter, const QRect& area, const Walker& walker);

} // namespace warren
