#pragma once

#include "core/graph/stress.h"
#include "core/solver/order.h"
#include "core/solver/puzzle.h"

namespace warren {

/// Draws from a domain so that templates come up by their weights, however many variants each has.
class Pool {
public:
    Pool(const Project& project, const Domain& domain);

    const Domain& variants() const { return *domain_; }
    const Variant& draw(Random& random) const {
        const std::uint32_t ticket = random.below(ends_.back());
        return *(*domain_)[static_cast<std::size_t>(std::ranges::upper_bound(ends_, ticket) - ends_.begin())];
    }
    /// The mean of its templates' widths and heights.
    int meanSide() const { return meanSide_; }

private:
    const Domain* domain_;
    std::vector<std::uint32_t> ends_;
    int meanSide_ = 0;
};

/// All that the search needs of a floor and that no seed changes.
struct Plan {
    /// The puzzle must be connected, with a variant left for every room.
    Plan(Puzzle narrowed, Spread wantedSpread);
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    const Pool& poolOf(std::uint32_t room) const { return *pools[puzzle.roomDomains[room]]; }

    Puzzle puzzle;
    Spread spread;
    PlacingOrder order;
    /// By domain, for those that a room uses.
    std::vector<std::optional<Pool>> pools;
    /// The mean side of a room and the mean span of a connection: together, one step across the floor.
    int roomSide = 0;
    int linkSpan = 0;
    /// The greatest width or height of any room, and of any corridor.
    int roomReach = 0;
    int corridorReach = 0;
    std::optional<StressModel> stress;
};

} // namespace warren
