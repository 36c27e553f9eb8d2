#include "core/numbering/partition.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace warren {
namespace {

/// Each part is known by one of the graph's nodes.
class Partition {
public:
    /// From the leaves up, each node takes in its children's parts, smallest first, while they fit `target`. No other
    /// way cuts a tree less often.
    Partition(const MoveGraph& graph, const std::vector<int>& sizes, const SpanningForest& forest, int target)
        : graph_(&graph), sizes_(&sizes), parts_(sizes.size()), loads_(sizes) {
        const Buckets children(sizes.size(), indexesOf(sizes), [&](std::uint32_t node) {
            return forest.parents[node] == node ? UINT32_MAX : forest.parents[node];
        });
        std::iota(parts_.begin(), parts_.end(), 0U);
        std::vector<std::uint32_t> branches;
        for (std::size_t left = forest.order.size(); left > 0; --left) {
            const std::uint32_t node = forest.order[left - 1];
            branches.assign(children[node].begin(), children[node].end());
            std::ranges::sort(branches, {}, [&](std::uint32_t child) { return std::pair(loads_[child], child); });
            for (const std::uint32_t child : branches) {
                if (loads_[node] + loads_[child] <= target) {
                    loads_[node] += std::exchange(loads_[child], 0);
                    parts_[child] = node;
                }
            }
        }
        for (const std::uint32_t node : forest.order) {
            parts_[node] = parts_[parts_[node]];
        }
    }

    /// Joins parts that fit together: first those with the most moves between them, then those that have none at all.
    void merge(int limit) {
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> crossings;
        std::vector<bool> isJoined(parts_.size());
        for (const MoveGraph::Move move : graph_->moves()) {
            if (parts_[move.from] != parts_[move.to]) {
                --crossings[std::minmax(parts_[move.from], parts_[move.to])];
                isJoined[parts_[move.from]] = isJoined[parts_[move.to]] = true;
            }
        }
        std::optional<std::uint32_t> previous;
        for (const std::uint32_t part : indexesOf(parts_)) {
            if (loads_[part] > 0) {
                if (previous && !(isJoined[part] && isJoined[*previous])) {
                    crossings.try_emplace({*previous, part}, 0);
                }
                previous = part;
            }
        }
        std::vector<std::pair<std::pair<std::uint32_t, std::uint32_t>, int>> pairs(crossings.begin(), crossings.end());
        std::ranges::stable_sort(pairs, {}, [](const auto& pair) { return pair.second; });
        boost::disjoint_sets_with_storage<> merged(parts_.size());
        for (const auto& [pair, count] : pairs) {
            const std::size_t one = merged.find_set(pair.first);
            const std::size_t other = merged.find_set(pair.second);
            if (const int load = loads_[one] + loads_[other]; one != other && load <= limit) {
                loads_[one] = loads_[other] = 0;
                merged.link(one, other);
                loads_[merged.find_set(one)] = load;
            }
        }
        for (std::uint32_t& part : parts_) {
            part = static_cast<std::uint32_t>(merged.find_set(part));
        }
    }

    /// Hands each node to a neighbouring part that it has more moves with, if there is room.
    void smooth(int limit) {
        for (const std::uint32_t node : indexesOf(parts_)) {
            const int size = (*sizes_)[node];
            for (const MoveGraph::Neighbour neighbour : graph_->neighbours(node)) {
                const std::uint32_t other = parts_[neighbour.node];
                if (other != parts_[node] && loads_[other] + size <= limit &&
                    movesWith(node, other) > movesWith(node, parts_[node])) {
                    loads_[parts_[node]] -= size;
                    loads_[other] += size;
                    parts_[node] = other;
                }
            }
        }
    }

    /// The moves that cross, and then how uneven the parts are.
    std::pair<std::ptrdiff_t, std::int64_t> cost() const {
        return {std::ranges::count_if(graph_->moves(),
                                      [&](MoveGraph::Move move) { return parts_[move.from] != parts_[move.to]; }),
                std::inner_product(loads_.begin(), loads_.end(), loads_.begin(), std::int64_t{0}, std::plus(),
                                   std::multiplies<std::int64_t>())};
    }

    std::vector<std::uint32_t> counted() const {
        std::map<std::uint32_t, std::uint32_t> numbers;
        std::vector<std::uint32_t> counted = parts_;
        for (std::uint32_t& part : counted) {
            part = numbers.try_emplace(part, static_cast<std::uint32_t>(numbers.size())).first->second;
        }
        return counted;
    }

private:
    int movesWith(std::uint32_t node, std::uint32_t part) const {
        int moves = 0;
        for (const MoveGraph::Neighbour neighbour : graph_->neighbours(node)) {
            moves += parts_[neighbour.node] == part ? neighbour.moves : 0;
        }
        return moves;
    }

    const MoveGraph* graph_;
    const std::vector<int>* sizes_;
    std::vector<std::uint32_t> parts_;
    std::vector<int> loads_;
};

} // namespace

std::vector<std::uint32_t> partitionOf(const MoveGraph& graph, const std::vector<int>& sizes, int limit) {
    if (sizes.empty()) {
        return {};
    }
    const int total = std::accumulate(sizes.begin(), sizes.end(), 0);
    const int fewestParts = (total + limit - 1) / limit;
    const int evenShare = (total + fewestParts - 1) / fewestParts;
    const std::uint32_t far = forestOf(graph, 0, Traversal::BreadthFirst).order.back();
    std::vector<Partition> tries;
    for (const Traversal traversal : {Traversal::BreadthFirst, Traversal::DepthFirst}) {
        for (const std::uint32_t root : {0U, far}) {
            const SpanningForest forest = forestOf(graph, root, traversal);
            for (const int target : {limit, (limit + evenShare) / 2, evenShare, evenShare / 2}) {
                Partition& partition = tries.emplace_back(graph, sizes, forest, target);
                partition.merge(limit);
                partition.smooth(limit);
            }
        }
    }
    return std::ranges::min_element(tries, {}, &Partition::cost)->counted();
}

} // namespace warren
