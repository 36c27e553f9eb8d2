#pragma once

#include "core/problems/problem.h"
#include "core/stock/site_finder.h"

namespace warren {

/// Gives a floor its start, its stairs and the designer's fixtures. `leaving` has each region's crossings.
void furnishFloor(Dungeon& dungeon, std::uint32_t floor, const Buckets& leaving, SiteFinder& sites, Seed seed,
                  Problems& problems);

} // namespace warren
