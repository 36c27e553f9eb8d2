#pragma once

#include "core/constraints/kit.h"

namespace warren {

/// Warnings for templates and doors that no floor can ever use. `floors` are the project's with every extra room that
/// they could have; their references must be sound. Pins and compass directions are passing choices and do not count.
Problems neverUsedWarnings(const Kit& kit, std::vector<Floor> floors);

/// For when no layout is possible: these warnings then repeat the error, or follow from it.
void dropNeverUsedWarnings(Problems& problems);

} // namespace warren
