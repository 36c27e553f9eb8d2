#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

namespace pages {
inline constexpr auto sweep = "sweep";
} // namespace pages

/// The gallery of many seeds, its charts, and stars.
void installSweep(Workbench& workbench);

} // namespace warren
