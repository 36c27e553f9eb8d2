#pragma once

#include "core/graph/room_graph.h"

namespace warren::arranging {

/// A graph, with the compass direction of each edge that has one.
struct Network {
    RoomGraph graph;
    std::vector<std::optional<Facing>> directions;
};

/// Passes over connections that dangle, loop back or join two rooms again.
Network networkOf(const Floor& floor);

/// A connected part, and the number that each of its nodes has in the whole.
struct Island {
    Network network;
    std::vector<std::uint32_t> nodes;
};

std::vector<Island> islandsOf(const Network& network);

} // namespace warren::arranging
