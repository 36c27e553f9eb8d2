#pragma once

#include "core/constraints/puzzle.h"
#include "core/solver/blueprint.h"
#include "core/solver/sketcher.h"

namespace warren {

/// Draws from a domain so that templates come up by their weights, however many variants each has.
class Pool {
public:
    Pool(const Project& project, const Domain& domain);

    const Domain& variants() const { return *domain_; }
    const Variant& draw(Random& random) const {
        const std::uint32_t ticket = random.below(ends_.back());
        std::size_t index = guide_[ticket >> guideShift];
        while (ends_[index] <= ticket) {
            ++index;
        }
        return *(*domain_)[index];
    }
    /// Those of all its variants together.
    const DoorSpans& doorSpans() const { return doorSpans_; }
    /// The mean of its templates' widths and heights.
    int meanSide() const { return meanSide_; }
    /// The greatest width or height of any of its variants.
    int reach() const { return reach_; }
    /// Whether any of them has a door that can lie in more than one place.
    bool slides() const { return slides_; }
    /// Of any of their ports.
    std::uint16_t leastMargin() const { return leastMargin_; }

private:
    static constexpr unsigned guideShift = 21;

    const Domain* domain_;
    /// Where each variant's share of about 2^30 tickets ends.
    std::vector<std::uint32_t> ends_;
    /// The first variant that a ticket with these high bits can draw.
    std::vector<std::uint32_t> guide_;
    DoorSpans doorSpans_;
    int meanSide_ = 0;
    int reach_ = 0;
    bool slides_ = false;
    std::uint16_t leastMargin_ = UINT16_MAX;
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
    /// The greatest width or height of any corridor.
    int corridorReach = 0;
    /// A floor has either or both.
    std::optional<Sketcher> sketcher;
    std::optional<Blueprinter> blueprinter;
};

} // namespace warren
