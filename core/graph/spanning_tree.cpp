#include "core/graph/spanning_tree.h"

namespace warren {

SpanningTree::SpanningTree(const RoomGraph& graph, const std::vector<std::uint32_t>& roots)
    : order(roots), parents(graph.roomCount(), unreached), hops(graph.roomCount(), unreached) {
    for (const std::uint32_t root : roots) {
        hops[root] = 0;
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::uint32_t room = order[next];
        for (const auto neighbour : graph.neighbours(room)) {
            if (hops[neighbour.room] == unreached) {
                hops[neighbour.room] = hops[room] + 1;
                parents[neighbour.room] = room;
                order.push_back(neighbour.room);
            }
        }
    }
}

std::vector<std::uint32_t> SpanningTree::branchSizes() const {
    std::vector<std::uint32_t> sizes(parents.size(), 1);
    for (auto room = order.rbegin(); room != order.rend() && parents[*room] != unreached; ++room) {
        sizes[parents[*room]] += sizes[*room];
    }
    return sizes;
}

} // namespace warren
