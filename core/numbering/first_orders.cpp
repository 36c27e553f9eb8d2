#include "core/numbering/first_orders.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/cuthill_mckee_ordering.hpp>
#include <boost/graph/sloan_ordering.hpp>

namespace warren {
namespace {

using BandGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

/// Sloan's ordering sorts its whole front at each step.
constexpr std::uint32_t mostNodesForSloan = 300;

template <class T>
auto nodeMap(std::vector<T>& values) {
    return boost::make_iterator_property_map(values.begin(), boost::identity_property_map());
}

std::vector<std::uint32_t> cuthillMcKee(const BandGraph& graph, std::uint32_t start) {
    const std::size_t count = boost::num_vertices(graph);
    std::vector<boost::default_color_type> colours(count);
    // No two are equal, because Boost sorts by them and libraries break ties differently.
    std::vector<std::uint64_t> degrees;
    degrees.reserve(count);
    for (std::size_t node = 0; node < count; ++node) {
        degrees.push_back(std::uint64_t{boost::degree(node, graph)} * count + node);
    }
    std::vector<std::size_t> order(count);
    boost::cuthill_mckee_ordering(graph, std::size_t{start}, order.begin(), nodeMap(colours), nodeMap(degrees));
    return {order.begin(), order.end()};
}

std::vector<std::uint32_t> sloan(BandGraph& graph, std::uint32_t start, std::uint32_t end) {
    const std::size_t count = boost::num_vertices(graph);
    std::vector<boost::default_color_type> colours(count);
    std::vector<int> priorities(count);
    std::vector<std::size_t> order(count);
    boost::sloan_ordering(graph, start, end, order.begin(), nodeMap(colours), boost::make_degree_map(graph),
                          nodeMap(priorities));
    return {order.begin(), order.end()};
}

/// Depth first, with the small branches before the large. It keeps each branch together, however wide the floor.
std::vector<std::uint32_t> smallBranchesFirst(const SpanningForest& tree) {
    std::vector<std::uint32_t> sizes(tree.order.size(), 1);
    for (std::size_t index = tree.order.size() - 1; index > 0; --index) {
        sizes[tree.parents[tree.order[index]]] += sizes[tree.order[index]];
    }
    // A parent's branch is larger than its child's, so this too has parents first.
    std::vector<std::uint32_t> bySize = tree.order;
    std::ranges::sort(bySize, std::greater(), [&](std::uint32_t node) { return std::pair(sizes[node], node); });
    // Where the part of each node's branch that is not yet given out ends.
    std::vector<std::uint32_t> ends = sizes;
    std::vector<std::uint32_t> order(sizes.size(), bySize.front());
    for (const std::uint32_t node : std::span(bySize).subspan(1)) {
        ends[node] = ends[tree.parents[node]];
        ends[tree.parents[node]] -= sizes[node];
        order[ends[node] - sizes[node]] = node;
    }
    return order;
}

} // namespace

std::vector<std::vector<std::uint32_t>> firstOrders(const MoveGraph& graph) {
    BandGraph band(graph.size());
    for (std::uint32_t node = 0; node < graph.size(); ++node) {
        for (const MoveGraph::Neighbour neighbour : graph.neighbours(node)) {
            if (neighbour.node > node) {
                boost::add_edge(node, neighbour.node, band);
            }
        }
    }
    // Two nodes that are about as far apart as any.
    const std::uint32_t start = forestOf(graph, 0, Traversal::BreadthFirst).order.back();
    const SpanningForest tree = forestOf(graph, start, Traversal::BreadthFirst);
    const std::uint32_t end = tree.order.back();
    std::vector orders{cuthillMcKee(band, start), cuthillMcKee(band, end)};
    if (graph.size() <= mostNodesForSloan) {
        orders.push_back(sloan(band, start, end));
    }
    orders.push_back(smallBranchesFirst(tree));
    orders.push_back(smallBranchesFirst(forestOf(graph, start, Traversal::DepthFirst)));
    return orders;
}

} // namespace warren
