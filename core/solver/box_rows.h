#pragma once

#include "core/solver/lanes.h"

namespace warren {

/// Up to 64 boxes, edge by edge in small numbers, so that eight are tested at once. Their coordinates
/// are above 0, so that an empty slot, which is all zeros, is never hit.
struct BoxRows {
    using Coordinate = std::int16_t;
    static constexpr std::size_t slotCount = 64;
    /// A coordinate may be this large and still be added to another.
    static constexpr int greatest = INT16_MAX / 2;

    void set(std::size_t slot, Box box) {
        edges[0][slot] = static_cast<Coordinate>(box.left);
        edges[1][slot] = static_cast<Coordinate>(box.top);
        edges[2][slot] = static_cast<Coordinate>(box.right);
        edges[3][slot] = static_cast<Coordinate>(box.bottom);
    }
    void clear(std::size_t slot) { set(slot, Box::at({})); }

    /// One edge of the eight boxes from `slot` on.
    Lanes lanesOf(std::size_t edge, std::size_t slot) const { return Lanes::load(&edges[edge][slot]); }
    /// Which of them share more than an edge with this box.
    Lanes overlaps(std::size_t slot, const std::array<Lanes, 4>& box) const {
        return (box[2] > lanesOf(0, slot)) & (box[3] > lanesOf(1, slot)) & (lanesOf(2, slot) > box[0]) &
               (lanesOf(3, slot) > box[1]);
    }

    /// Left, top, right and bottom.
    alignas(16) std::array<std::array<Coordinate, slotCount>, 4> edges{};
};

} // namespace warren
