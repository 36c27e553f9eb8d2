#include "core/graph/room_graph.h"

#include "core/model/id_index.h"

#include <numeric>

namespace warren {
namespace {

std::vector<RoomGraph::Edge> edgesOf(const Floor& floor) {
    const IdIndex<RoomId> rooms(floor.rooms);
    std::vector<RoomGraph::Edge> edges;
    edges.reserve(floor.connections.size());
    for (const Connection& connection : floor.connections) {
        edges.push_back({static_cast<std::uint32_t>(rooms.at(connection.from)),
                         static_cast<std::uint32_t>(rooms.at(connection.to))});
    }
    return edges;
}

} // namespace

RoomGraph::RoomGraph(std::size_t roomCount, std::vector<Edge> edges)
    : edges_(std::move(edges)), firstNeighbour_(roomCount + 1), neighbours_(2 * edges_.size()) {
    for (const Edge edge : edges_) {
        ++firstNeighbour_[edge.from];
        ++firstNeighbour_[edge.to];
    }
    std::partial_sum(firstNeighbour_.begin(), firstNeighbour_.end(), firstNeighbour_.begin());
    for (auto index = static_cast<std::uint32_t>(edges_.size()); index-- > 0;) {
        neighbours_[--firstNeighbour_[edges_[index].from]] = {edges_[index].to, index};
        neighbours_[--firstNeighbour_[edges_[index].to]] = {edges_[index].from, index};
    }
}

RoomGraph::RoomGraph(const Floor& floor) : RoomGraph(floor.rooms.size(), edgesOf(floor)) {}

std::vector<std::uint32_t> hopsFrom(const RoomGraph& graph, std::uint32_t start) {
    std::vector<std::uint32_t> hops(graph.roomCount(), unreached);
    std::vector<std::uint32_t> queue{start};
    queue.reserve(graph.roomCount());
    hops[start] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const auto neighbour : graph.neighbours(queue[next])) {
            if (hops[neighbour.room] == unreached) {
                hops[neighbour.room] = hops[queue[next]] + 1;
                queue.push_back(neighbour.room);
            }
        }
    }
    return hops;
}

} // namespace warren
