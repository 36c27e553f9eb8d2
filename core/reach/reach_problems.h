#pragma once

#include "core/reach/maze.h"

namespace warren {

/// Explains a verdict and adds the warnings. `stages` is by area, and `hiddenSwitches` are those that are required.
Problems reachProblems(const Maze& maze, const Reach& reach, const std::vector<std::uint32_t>& stages,
                       const std::vector<std::uint32_t>& hiddenSwitches);

} // namespace warren
