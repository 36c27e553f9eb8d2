#pragma once

#include "core/layout/control.h"
#include "core/model/floor.h"

namespace warren {

/// A position for each of the floor's rooms, in order: its own, or else a free one near its neighbours. A floor with
/// no positions gets a tidy drawing, the same for the same graph. Once cancelled, the drawing is whole but untidy.
std::vector<Point> arrangedPositions(const Floor& floor, const Control& control = {});

} // namespace warren
