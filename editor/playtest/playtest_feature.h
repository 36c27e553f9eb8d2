#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

namespace pages {
inline constexpr auto play = "play";
inline constexpr auto walk = "walk";
} // namespace pages

/// The Play page and its commands. Other views of play use `workbench.service<PlaySession>()`.
void installPlaytest(Workbench& workbench);

} // namespace warren
