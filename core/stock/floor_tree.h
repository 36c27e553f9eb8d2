#pragma once

#include "core/play/buckets.h"
#include "core/play/dungeon.h"

namespace warren {

/// The regions of one floor, breadth first from its entry, as if every door were open both ways.
struct FloorTree {
    struct Node {
        std::uint32_t region = 0;
        /// An earlier node.
        std::uint32_t parent = none;
        /// Between it and its parent.
        std::uint32_t gate = none;
        /// No loop leads round the step from its parent.
        bool isBehindABridge = true;
        /// The goal is this node or lies beyond it.
        bool leadsToGoal = false;
        bool isLeaf = true;
    };

    /// `leaving` and `arriving` have each region's crossings.
    FloorTree(const Dungeon& dungeon, std::uint32_t floor, const Buckets& leaving, const Buckets& arriving);

    std::vector<Node> nodes;
};

} // namespace warren
