#include "core/solver/order.h"

#include <numeric>
#include <queue>

namespace warren {
namespace {

using Path = std::vector<std::uint32_t>;

class Ordering {
public:
    Ordering(const RoomGraph& graph, const std::vector<std::uint32_t>& held)
        : graph_(graph), isCore_(graph.roomCount(), true), branchSizes_(graph.roomCount(), 1),
          visits_(graph.roomCount()) {
        order_.ranks.assign(graph.roomCount(), unreached);
        order_.tethers.resize(graph.roomCount());
        for (const std::uint32_t room : held) {
            append(room);
        }
    }

    PlacingOrder finish() && {
        peelBranches();
        if (order_.rooms.empty()) {
            append(centre());
        }
        addEars();
        order_.coreSize = static_cast<std::uint32_t>(order_.rooms.size());
        addBranches();
        order_.loads.assign(graph_.roomCount(), 1);
        for (std::uint32_t rank = graph_.roomCount(); rank-- > 0;) {
            const std::uint32_t room = order_.rooms[rank];
            const auto neighbours = graph_.neighbours(room);
            const auto parent =
                std::ranges::find_if(neighbours, [&](auto next) { return order_.ranks[next.room] < rank; });
            if (parent != neighbours.end()) {
                order_.loads[parent->room] += order_.loads[room];
            }
        }
        return std::move(order_);
    }

private:
    struct Visit {
        std::uint32_t search = 0;
        std::uint32_t parent = 0;
        std::uint32_t depth = 0;
    };

    bool isOrdered(std::uint32_t room) const { return order_.ranks[room] != unreached; }

    void append(std::uint32_t room) {
        order_.ranks[room] = static_cast<std::uint32_t>(order_.rooms.size());
        order_.rooms.push_back(room);
    }

    /// Strips dead ends until only loops, held rooms and the ways between them are left, or a tree's middle room.
    void peelBranches() {
        std::vector<std::size_t> degrees(graph_.roomCount());
        Path leaves;
        for (std::uint32_t room = 0; room < graph_.roomCount(); ++room) {
            degrees[room] = graph_.neighbours(room).size();
            if (degrees[room] == 1 && !isOrdered(room)) {
                leaves.push_back(room);
            }
        }
        for (std::size_t next = 0; next < leaves.size() && degrees[leaves[next]] == 1; ++next) {
            isCore_[leaves[next]] = false;
            for (const auto neighbour : graph_.neighbours(leaves[next])) {
                if (isCore_[neighbour.room]) {
                    branchSizes_[neighbour.room] += branchSizes_[leaves[next]];
                    if (--degrees[neighbour.room] == 1 && !isOrdered(neighbour.room)) {
                        leaves.push_back(neighbour.room);
                    }
                }
            }
        }
    }

    /// A room of the core near its middle, found by sweeps from its far ends; a junction if there is one close by.
    std::uint32_t centre() const {
        Path core;
        for (std::uint32_t room = 0; room < graph_.roomCount(); ++room) {
            if (isCore_[room]) {
                core.push_back(room);
            }
        }
        Path farthest(graph_.roomCount());
        std::uint32_t from = core.front();
        for (int sweep = 0; sweep < 4; ++sweep) {
            const Path hops = hopsFrom(graph_, from);
            for (const std::uint32_t room : core) {
                farthest[room] = std::max(farthest[room], hops[room]);
            }
            from = *std::ranges::max_element(core, {}, [&](std::uint32_t room) { return hops[room]; });
        }
        return *std::ranges::min_element(core, {}, [&](std::uint32_t room) {
            return std::int64_t{farthest[room]} -
                   2 * std::ranges::count_if(graph_.neighbours(room), [&](auto next) { return isCore_[next.room]; });
        });
    }

    /// Visits the core's unordered rooms outward from `start`, and tells `meet` of each ordered room beside one until
    /// it returns false.
    template <class Meet>
    void explore(std::uint32_t start, Meet meet) {
        visits_[start] = {++search_, start, 0};
        queue_.assign(1, start);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const std::uint32_t room = queue_[next];
            for (const auto neighbour : graph_.neighbours(room)) {
                if (isOrdered(neighbour.room)) {
                    if (!meet(room, neighbour.room)) {
                        return;
                    }
                } else if (isCore_[neighbour.room] && visits_[neighbour.room].search != search_) {
                    visits_[neighbour.room] = {search_, room, visits_[room].depth + 1};
                    queue_.push_back(neighbour.room);
                }
            }
        }
    }

    /// The shortest chain of unordered rooms from `start`, which touches an ordered room, back to one. Empty if none.
    Path earFrom(std::uint32_t start) {
        Path ear;
        bool hasLeft = false;
        explore(start, [&](std::uint32_t room, std::uint32_t) {
            if (!std::exchange(hasLeft, true)) {
                return true;
            }
            for (ear.push_back(room); ear.back() != start;) {
                ear.push_back(visits_[ear.back()].parent);
            }
            return false;
        });
        std::ranges::reverse(ear);
        return ear;
    }

    void tether(std::uint32_t room) {
        constexpr std::size_t mostTethers = 3;
        std::vector<Tether>& tethers = order_.tethers[room];
        explore(room, [&](std::uint32_t via, std::uint32_t anchor) {
            const auto isAnchor = [&](const auto& entry) { return entry.room == anchor; };
            if (std::ranges::none_of(graph_.neighbours(room), isAnchor) && std::ranges::none_of(tethers, isAnchor)) {
                tethers.push_back({anchor, visits_[via].depth});
            }
            return tethers.size() < mostTethers &&
                   (tethers.empty() || visits_[via].depth <= tethers[0].roomsBetween + 2);
        });
    }

    void addEars() {
        // Lengths only shrink as rooms are ordered, and a start is queued again whenever a room beside it is.
        using Start = std::tuple<std::size_t, std::uint32_t, std::uint32_t>;
        std::priority_queue<Start, std::vector<Start>, std::greater<>> starts;
        for (std::size_t scanned = 0;;) {
            for (; scanned < order_.rooms.size(); ++scanned) {
                for (const auto neighbour : graph_.neighbours(order_.rooms[scanned])) {
                    if (isCore_[neighbour.room] && !isOrdered(neighbour.room)) {
                        const std::size_t length = earFrom(neighbour.room).size();
                        starts.emplace(length == 0 ? SIZE_MAX : length, static_cast<std::uint32_t>(scanned),
                                       neighbour.room);
                    }
                }
            }
            if (starts.empty()) {
                return;
            }
            const std::uint32_t start = std::get<2>(starts.top());
            starts.pop();
            if (!isOrdered(start)) {
                const Path ear = earFrom(start);
                for (const std::uint32_t room : ear.empty() ? Path{start} : ear) {
                    if (!ear.empty()) {
                        tether(room);
                    }
                    append(room);
                }
            }
        }
    }

    /// Breadth first, and of a room's branches the larger first.
    void addBranches() {
        for (std::size_t next = 0; order_.rooms.size() < graph_.roomCount(); ++next) {
            queue_.clear();
            for (const auto neighbour : graph_.neighbours(order_.rooms[next])) {
                if (!isOrdered(neighbour.room)) {
                    queue_.push_back(neighbour.room);
                }
            }
            std::ranges::sort(queue_, std::greater{},
                              [&](std::uint32_t room) { return std::pair(branchSizes_[room], room); });
            for (const std::uint32_t room : queue_) {
                append(room);
            }
        }
    }

    const RoomGraph& graph_;
    PlacingOrder order_;
    std::vector<bool> isCore_;
    std::vector<std::uint32_t> branchSizes_;
    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    Path queue_;
};

} // namespace

PlacingOrder placingOrder(const RoomGraph& graph, const std::vector<std::uint32_t>& held) {
    return Ordering(graph, held).finish();
}

} // namespace warren
