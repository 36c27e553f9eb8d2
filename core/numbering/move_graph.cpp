#include "core/numbering/move_graph.h"

#include <algorithm>
#include <deque>

namespace warren {

MoveGraph::MoveGraph(std::size_t nodeCount, std::vector<Move> moves)
    : moves_(std::move(moves)), starts_(nodeCount + 1) {
    std::erase_if(moves_, [](Move move) { return move.from == move.to; });
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    for (const Move move : moves_) {
        ends.emplace_back(move.from, move.to);
        ends.emplace_back(move.to, move.from);
    }
    std::ranges::sort(ends);
    for (const std::uint32_t index : indexesOf(ends)) {
        if (index == 0 || ends[index] != ends[index - 1]) {
            neighbours_.push_back({ends[index].second});
            ++starts_[ends[index].first + 1];
        }
        ++neighbours_.back().moves;
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

SpanningForest forestOf(const MoveGraph& graph, std::uint32_t root, Traversal traversal) {
    constexpr std::uint32_t unmet = UINT32_MAX;
    SpanningForest forest{.parents = std::vector<std::uint32_t>(graph.size(), unmet)};
    std::deque<MoveGraph::Move> open;
    for (std::uint32_t next = 0; forest.order.size() < graph.size(); root = next++) {
        open.push_back({root, root});
        while (!open.empty()) {
            const auto [parent, node] = open.front();
            open.pop_front();
            if (forest.parents[node] != unmet) {
                continue;
            }
            forest.parents[node] = parent;
            forest.order.push_back(node);
            for (const MoveGraph::Neighbour neighbour : graph.neighbours(node)) {
                if (forest.parents[neighbour.node] == unmet) {
                    open.insert(traversal == Traversal::BreadthFirst ? open.end() : open.begin(),
                                {node, neighbour.node});
                }
            }
        }
    }
    return forest;
}

} // namespace warren
