#pragma once

#include "core/solver/box_rows.h"
#include "core/solver/lanes.h"

#include <bit>
#include <span>

namespace warren {

template <class Visit>
void forEachBit(std::uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(bits)));
    }
}

/// The solid boxes of a small floor. Testing all of them at once is quicker than finding the ones that matter.
class Slots {
public:
    static constexpr int reach = BoxRows::greatest / 2 - 1;
    /// Where boxes may lie.
    static constexpr Box range = Box::at({}).grown(reach);
    /// What the rows' coordinates count from.
    static constexpr Point origin{-reach - 1, -reach - 1};

    const BoxRows& rows() const { return rows_; }
    /// Of the slots up to the last one that is used.
    std::size_t count() const { return static_cast<std::size_t>(std::bit_width(used_)); }
    const std::array<std::uint32_t, BoxRows::slotCount>& owners() const { return owners_; }

    /// Moves and grows the boxes, and returns a bit for each slot that they take: none if there are too few.
    std::uint64_t add(std::uint32_t owner, std::span<const Box> boxes, Point at, int gap) {
        const Box shift = Box::at(at - origin).grown(gap);
        const std::uint64_t before = used_;
        for (const Box& box : boxes) {
            if (used_ == UINT64_MAX) [[unlikely]] {
                return 0;
            }
            const auto slot = static_cast<std::size_t>(std::countr_zero(~used_));
            rows_.set(slot, sums(box, shift));
            owners_[slot] = owner;
            used_ |= used_ + 1;
        }
        return used_ ^ before;
    }
    void remove(std::uint64_t slots) {
        forEachBit(slots, [&](std::size_t slot) { rows_.clear(slot); });
        used_ &= ~slots;
    }

    /// A bit for each slot whose box shares more than an edge with `region`.
    std::uint64_t hitBy(Box region) const {
        const auto own = Lanes::edgesOf(intersection(region, range) - origin);
        std::uint64_t hits = 0;
        for (std::size_t slot = 0, end = count(); slot < end; slot += Lanes::count) {
            hits |= std::uint64_t{rows_.overlaps(slot, own).bits()} << slot;
        }
        return hits;
    }

private:
    BoxRows rows_;
    std::array<std::uint32_t, BoxRows::slotCount> owners_{};
    std::uint64_t used_ = 0;
};

} // namespace warren
