#pragma once

#include "core/problems/problem.h"
#include "core/shape/shape.h"

namespace warren {

/// What is wrong with one template's tiles and doors, each with the tiles at fault. `shape` is `shapeOf(drawn)`.
Problems templateFaults(const RoomTemplate& drawn, const Shape& shape);

} // namespace warren
