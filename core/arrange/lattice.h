#pragma once

#include "core/arrange/network.h"

#include <boost/container/small_vector.hpp>

#include <limits>

namespace warren::arranging {

/// A drawing with each node on a cell of its own, which can say quickly how untidy a node would be on any cell.
class Lattice {
public:
    using Cost = std::int64_t;
    static constexpr Cost unlimited = std::numeric_limits<Cost>::max() / 4;
    /// For two edges that cross, or one that runs through a node.
    static constexpr Cost crossingCost = 120;

    explicit Lattice(const Network& network);

    bool isFree(Point cell) const { return slotAt(cell).node == unreached; }
    /// A node that is lifted keeps the cell that it last had.
    const std::vector<Point>& cells() const { return cells_; }

    /// The cell must be free.
    void put(std::uint32_t node, Point cell);
    void lift(std::uint32_t node);
    /// What putting a lifted node on the cell would add. Counting stops once it is past `limit`.
    Cost costAt(std::uint32_t node, Point cell, Cost limit = unlimited);

    /// Steps taken so far, as a measure of time that is the same on every machine.
    std::int64_t work() const { return work_; }

private:
    /// Far-apart cells may share a slot, so that a sprawling drawing needs no more memory than a compact one.
    struct Slot {
        std::uint32_t node = unreached;
        boost::container::small_vector<std::uint32_t, 6> edges;
    };

    std::size_t slotIndex(Point cell) const;
    const Slot& slotAt(Point cell) const { return slots_[slotIndex(cell)]; }
    template <class Visit>
    void forEachSlotOf(RoomGraph::Edge edge, Visit visit);
    Cost crossingsOf(RoomGraph::Edge edge);

    const RoomGraph& graph_;
    const std::vector<std::optional<Facing>>& directions_;
    std::vector<Point> cells_;
    std::vector<char> present_;
    unsigned sideBits_ = 5;
    std::vector<Slot> slots_;
    std::vector<std::int64_t> lastTested_;
    std::int64_t work_ = 0;
};

/// The cost of an edge's length, slant and any compass direction that it defies.
Lattice::Cost shapeCost(Point offset, std::optional<Facing> direction);

} // namespace warren::arranging
