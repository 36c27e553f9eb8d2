#pragma once

#include "core/graph/room_graph.h"

namespace warren {

/// The shortest ways from some roots to the rooms that they reach.
struct SpanningTree {
    SpanningTree(const RoomGraph& graph, const std::vector<std::uint32_t>& roots);

    /// For each room, itself and all below it.
    std::vector<std::uint32_t> branchSizes() const;

    /// Breadth first, from the roots on.
    std::vector<std::uint32_t> order;
    /// `unreached` for a root too.
    std::vector<std::uint32_t> parents;
    std::vector<std::uint32_t> hops;
};

} // namespace warren
