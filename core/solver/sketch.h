#pragma once

#include "core/solver/plan.h"

namespace warren {

/// Roughly where the centre of each room should go, with the plan's first room at the origin.
std::vector<Point> sketchOf(const Plan& plan, Random& random);

} // namespace warren
