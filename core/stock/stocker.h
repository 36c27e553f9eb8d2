#pragma once

#include "core/layout/control.h"
#include "core/problems/problem.h"
#include "core/stock/site_finder.h"

namespace warren {

/// The dice of one floor. `whether` never depends on the restock number, so that restocking cannot skew the rates.
struct StockSeeds {
    Seed whether{};
    Seed where{};
};

StockSeeds stockSeeds(const Layout& layout, std::uint32_t floor);

/// Stocks each floor that asks for it. `sites` has a finder for each floor.
///
/// It locks only doors that no loop leads round, and leaves what opens each in the same area, before that door and
/// every later one. Whoever stands at such a door can therefore always open it, so the verdict cannot change.
void stockFloors(Dungeon& dungeon, std::vector<SiteFinder>& sites, const Control& control, Problems& problems);

} // namespace warren
