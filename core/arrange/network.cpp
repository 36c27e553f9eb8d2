#include "core/arrange/network.h"

#include "core/model/id_index.h"

#include <algorithm>
#include <set>

namespace warren::arranging {

Network::Network(const Floor& floor) : edgesAt(floor.rooms.size()) {
    const IdIndex<RoomId> rooms(floor.rooms);
    for (const Connection& connection : floor.connections) {
        const auto from = rooms.find(connection.from);
        const auto to = rooms.find(connection.to);
        if (from && to && from != to) {
            add({static_cast<int>(*from), static_cast<int>(*to), connection.direction});
        }
    }
}

void Network::add(const Edge& edge) {
    edgesAt[edge.from].push_back(static_cast<int>(edges.size()));
    edgesAt[edge.to].push_back(static_cast<int>(edges.size()));
    edges.push_back(edge);
}

RoomGraph Network::simpleGraph() const {
    std::set<std::pair<int, int>> pairs;
    std::vector<RoomGraph::Edge> simple;
    for (const Edge& edge : edges) {
        if (pairs.insert(std::minmax(edge.from, edge.to)).second) {
            simple.push_back({static_cast<std::uint32_t>(edge.from), static_cast<std::uint32_t>(edge.to)});
        }
    }
    return {edgesAt.size(), std::move(simple)};
}

Walk walkFrom(const Network& network, const std::vector<int>& sources) {
    Walk walk{sources, std::vector<int>(network.size(), -1), std::vector<int>(network.size(), -1)};
    for (const int source : sources) {
        walk.steps[source] = 0;
    }
    for (std::size_t next = 0; next < walk.order.size(); ++next) {
        const int node = walk.order[next];
        for (const int edge : network.edgesAt[node]) {
            const int other = network.edges[edge].otherEnd(node);
            if (walk.steps[other] < 0) {
                walk.steps[other] = walk.steps[node] + 1;
                walk.parent[other] = node;
                walk.order.push_back(other);
            }
        }
    }
    return walk;
}

std::vector<Island> islandsOf(const Network& network) {
    std::vector<Island> islands;
    std::vector<int> numberWithin(network.size(), -1);
    for (int first = 0; first < network.size(); ++first) {
        if (numberWithin[first] >= 0) {
            continue;
        }
        std::vector<int> nodes{first};
        std::vector<Edge> edges;
        numberWithin[first] = 0;
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            const int node = nodes[next];
            for (const int index : network.edgesAt[node]) {
                const Edge& edge = network.edges[index];
                const int other = edge.otherEnd(node);
                if (numberWithin[other] < 0) {
                    numberWithin[other] = static_cast<int>(nodes.size());
                    nodes.push_back(other);
                }
                if (edge.from == node) {
                    edges.push_back({numberWithin[node], numberWithin[other], edge.direction});
                }
            }
        }
        islands.push_back({Network(nodes.size()), std::move(nodes)});
        for (const Edge& edge : edges) {
            islands.back().network.add(edge);
        }
    }
    return islands;
}

} // namespace warren::arranging
