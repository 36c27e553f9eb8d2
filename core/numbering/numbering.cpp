#include "core/numbering/numbering.h"

#include "core/numbering/first_orders.h"
#include "core/numbering/order_search.h"

#include <algorithm>
#include <cstdlib>

namespace warren {
namespace {

std::vector<std::uint32_t> orderOfConnected(const MoveGraph& graph, int window, const Control& control) {
    const auto first = std::ranges::min(firstOrders(graph), {}, [&](const std::vector<std::uint32_t>& order) {
        return movesOutside(graph, order, window);
    });
    return improvedOrder(graph, first, window, control);
}

} // namespace

std::vector<std::uint32_t> preloadOrder(const MoveGraph& graph, int window, const Control& control) {
    const SpanningForest forest = forestOf(graph, 0, Traversal::BreadthFirst);
    std::vector<std::uint32_t> order = forest.order;
    std::vector<std::uint32_t> places(order.size());
    const auto isRoot = [&](std::uint32_t node) { return forest.parents[node] == node; };
    // Parts that no move joins follow one another.
    for (auto begin = forest.order.begin(); begin != forest.order.end();) {
        const std::span part(begin, std::find_if(begin + 1, forest.order.end(), isRoot));
        auto next = order.begin() + (begin - forest.order.begin());
        begin += std::ssize(part);
        if (std::ssize(part) <= window + 1) {
            continue;
        }
        std::vector<MoveGraph::Move> moves;
        for (const std::uint32_t place : indexesOf(part)) {
            places[part[place]] = place;
        }
        for (const std::uint32_t node : part) {
            for (const MoveGraph::Neighbour neighbour : graph.neighbours(node)) {
                moves.insert(moves.end(), static_cast<std::size_t>(neighbour.node > node ? neighbour.moves : 0),
                             {places[node], places[neighbour.node]});
            }
        }
        for (const std::uint32_t place : orderOfConnected({part.size(), std::move(moves)}, window, control)) {
            *next++ = part[place];
        }
    }
    return order;
}

int movesOutside(const MoveGraph& graph, const std::vector<std::uint32_t>& order, int window) {
    std::vector<int> places(order.size());
    for (const std::uint32_t place : indexesOf(order)) {
        places[order[place]] = static_cast<int>(place);
    }
    return static_cast<int>(std::ranges::count_if(
        graph.moves(), [&](MoveGraph::Move move) { return std::abs(places[move.from] - places[move.to]) > window; }));
}

} // namespace warren
