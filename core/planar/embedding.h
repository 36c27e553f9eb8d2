#pragma once

#include "core/graph/room_graph.h"
#include "core/model/random.h"

#include <boost/container/small_vector.hpp>

namespace warren::planar {

/// A room's neighbours in the order in which they lie round it. A face that comes in from one leaves by the next.
using Ring = boost::container::small_vector<std::uint32_t, 4>;
/// A way to draw a graph without crossings: a ring for each room.
using Embedding = std::vector<Ring>;

/// A part of a graph that no one room cuts in two.
struct Block {
    /// Numbered as in `rooms`.
    RoomGraph graph;
    std::vector<std::uint32_t> rooms;
    /// For each room, how many rooms outside the block are reached by way of it.
    std::vector<std::uint32_t> hanging;
};

/// Chooses on which side of each other the loops and branches of a connected graph lie.
class Embedder {
public:
    explicit Embedder(const RoomGraph& graph);

    /// A different one each time, with no more inside a loop than it has space for where that can be helped.
    /// Empty if connections must cross.
    Embedding embed(Random& random) const;

private:
    std::vector<Block> blocks_;
    /// For each room, its neighbours by connections that are on no loop.
    std::vector<Ring> bridges_;
};

} // namespace warren::planar
