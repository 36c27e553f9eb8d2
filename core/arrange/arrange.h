#pragma once

#include "core/layout/control.h"
#include "core/model/floor.h"

namespace warren {

/// A tidy position for each of the floor's rooms, in order, whatever positions they have. No two nodes overlap, and
/// the same graph always gives the same drawing. Once cancelled, the drawing is whole but untidy.
std::vector<Point> arrangedPositions(const Floor& floor, const Control& control = {});

/// A position for each room: its own, or else a free one near its neighbours.
std::vector<Point> completedPositions(const Floor& floor, const Control& control = {});

} // namespace warren
