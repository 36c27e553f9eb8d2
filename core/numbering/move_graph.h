#pragma once

#include "core/play/buckets.h"

namespace warren {

/// Scenes by index, and the moves between them. A door that is walked both ways is two moves, and unlike a
/// `RoomGraph` it counts every move between a pair.
class MoveGraph {
public:
    struct Move {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
    };
    struct Neighbour {
        std::uint32_t node = 0;
        /// How many moves join the two, either way.
        int moves = 0;
    };

    /// Moves from a node to itself are left out.
    MoveGraph(std::size_t nodeCount, std::vector<Move> moves);

    std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }
    const std::vector<Move>& moves() const { return moves_; }
    /// In rising order.
    std::span<const Neighbour> neighbours(std::uint32_t node) const {
        return {neighbours_.data() + starts_[node], neighbours_.data() + starts_[node + 1]};
    }

private:
    std::vector<Move> moves_;
    std::vector<std::uint32_t> starts_;
    std::vector<Neighbour> neighbours_;
};

/// A tree for each connected part of a graph.
struct SpanningForest {
    /// Each node comes after its parent, and each tree is whole before the next begins.
    std::vector<std::uint32_t> order;
    /// A root is its own.
    std::vector<std::uint32_t> parents;
};

enum class Traversal : std::uint8_t { BreadthFirst, DepthFirst };

/// From `root`, and then from the first node that is left. Moves are followed either way.
SpanningForest forestOf(const MoveGraph& graph, std::uint32_t root, Traversal traversal);

} // namespace warren
