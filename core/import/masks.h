#pragma once

#include "core/geometry/grid.h"

#include <cstdint>

namespace warren {

/// 1 for each cell of a set.
using CellMask = Grid<std::uint8_t>;

int cellsIn(const CellMask& mask);
Box boundsOf(const CellMask& mask);
CellMask either(CellMask a, const CellMask& b);
bool touches(const CellMask& mask, Point cell);

/// The cells that `barrier` shuts in. Gaps as wide as a doorway count as shut, where that shuts in much more.
CellMask enclosedBy(const CellMask& barrier);

/// A gap in a wall up to this wide is taken for a doorway.
inline constexpr int widestDoorway = 4;

} // namespace warren
