#pragma once

#include "core/graph/room_graph.h"

namespace warren::arranging {

struct Edge {
    int from = 0;
    int to = 0;
    std::optional<Facing> direction;

    int otherEnd(int node) const { return node == from ? to : from; }
};

/// A floor's graph by number, without connections that dangle or loop back.
struct Network {
    explicit Network(const Floor& floor);
    explicit Network(std::size_t nodes) : edgesAt(nodes) {}

    int size() const { return static_cast<int>(edgesAt.size()); }
    void add(const Edge& edge);
    /// With each connected pair once.
    RoomGraph simpleGraph() const;

    std::vector<Edge> edges;
    std::vector<std::vector<int>> edgesAt;
};

/// A breadth-first walk. Nodes that it did not reach have -1 for `parent` and `steps`.
struct Walk {
    std::vector<int> order;
    std::vector<int> parent;
    std::vector<int> steps;
};

Walk walkFrom(const Network& network, const std::vector<int>& sources);

/// A connected part, and the number that each of its nodes has in the whole.
struct Island {
    Network network{0};
    std::vector<int> nodes;
};

std::vector<Island> islandsOf(const Network& network);

} // namespace warren::arranging
