#include "core/arrange/network.h"

#include "core/model/id_index.h"

#include <algorithm>
#include <set>

namespace warren::arranging {

Network networkOf(const Floor& floor) {
    const IdIndex<RoomId> rooms(floor.rooms);
    std::set<std::pair<std::size_t, std::size_t>> joined;
    std::vector<RoomGraph::Edge> edges;
    std::vector<std::optional<Facing>> directions;
    for (const Connection& connection : floor.connections) {
        const auto from = rooms.find(connection.from);
        const auto to = rooms.find(connection.to);
        if (from && to && from != to && joined.insert(std::minmax(*from, *to)).second) {
            edges.push_back({static_cast<std::uint32_t>(*from), static_cast<std::uint32_t>(*to)});
            directions.push_back(connection.direction);
        }
    }
    return {{floor.rooms.size(), std::move(edges)}, std::move(directions)};
}

std::vector<Island> islandsOf(const Network& network) {
    const RoomGraph& graph = network.graph;
    std::vector<Island> islands;
    std::vector<std::uint32_t> numberWithin(graph.roomCount(), unreached);
    for (std::uint32_t first = 0; first < graph.roomCount(); ++first) {
        if (numberWithin[first] != unreached) {
            continue;
        }
        std::vector<std::uint32_t> nodes{first};
        std::vector<RoomGraph::Edge> edges;
        std::vector<std::optional<Facing>> directions;
        numberWithin[first] = 0;
        for (std::uint32_t next = 0; next < nodes.size(); ++next) {
            for (const auto [other, edge] : graph.neighbours(nodes[next])) {
                if (numberWithin[other] == unreached) {
                    numberWithin[other] = static_cast<std::uint32_t>(nodes.size());
                    nodes.push_back(other);
                }
                if (graph.edges()[edge].to == other) {
                    edges.push_back({next, numberWithin[other]});
                    directions.push_back(network.directions[edge]);
                }
            }
        }
        islands.push_back({{{nodes.size(), std::move(edges)}, std::move(directions)}, std::move(nodes)});
    }
    return islands;
}

} // namespace warren::arranging
