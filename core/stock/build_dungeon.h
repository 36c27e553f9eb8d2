#pragma once

#include "core/layout/control.h"
#include "core/problems/problem.h"
#include "core/stock/ground.h"

namespace warren {

/// Places the designer's fixtures on a whole layout and then stocks it, adding any warnings to `problems`.
/// The project must have no errors. All its layouts share one `cache`.
Dungeon buildDungeon(Layout layout, const std::shared_ptr<TerrainCache>& cache, const Control& control,
                     Problems& problems);

} // namespace warren
