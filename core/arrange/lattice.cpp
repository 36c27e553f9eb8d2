#include "core/arrange/lattice.h"

#include <algorithm>
#include <cstdlib>

namespace warren::arranging {
namespace {

std::int64_t turn(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

bool straddles(Point a, Point b, Point c, Point d) {
    const std::int64_t first = turn(a, b, c);
    const std::int64_t second = turn(a, b, d);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

/// Whether the line from `a` to `b` passes within a third of a cell of a node that is neither of them.
bool grazes(Point a, Point b, Point node) {
    const bool between = node.x >= std::min(a.x, b.x) && node.x <= std::max(a.x, b.x) && node.y >= std::min(a.y, b.y) &&
                         node.y <= std::max(a.y, b.y);
    return between && node != a && node != b &&
           3 * std::abs(turn(a, b, node)) <= std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
}

int roundedQuotient(std::int64_t top, std::int64_t bottom) {
    const std::int64_t raised = 2 * top + bottom;
    return static_cast<int>(raised / (2 * bottom) - (raised % (2 * bottom) < 0 ? 1 : 0));
}

} // namespace

Lattice::Cost shapeCost(Point offset, std::optional<Facing> direction) {
    const Lattice::Cost along = std::max(std::abs(offset.x), std::abs(offset.y));
    const Lattice::Cost across = std::min(std::abs(offset.x), std::abs(offset.y));
    Lattice::Cost cost = 4 * along + along * along + 3 * across + (across > 0 ? 2 : 0);
    if (direction) {
        const Point step = stepTowards(*direction);
        const int progress = step.x * offset.x + step.y * offset.y;
        cost += progress == along ? 0 : (progress < 0 ? 60 : 30);
    }
    return cost;
}

Lattice::Lattice(const Network& network)
    : graph_(network.graph), directions_(network.directions), cells_(graph_.roomCount()), present_(cells_.size()),
      lastTested_(directions_.size(), -1) {
    while ((std::size_t{1} << (2 * sideBits_)) < 16 * cells_.size()) {
        ++sideBits_;
    }
    slots_.resize(std::size_t{1} << (2 * sideBits_));
}

std::size_t Lattice::slotIndex(Point cell) const {
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    return (x + (y << sideBits_) + y) & (slots_.size() - 1);
}

template <class Visit>
void Lattice::forEachSlotOf(RoomGraph::Edge edge, Visit visit) {
    const auto [left, right] = std::minmax(cells_[edge.from], cells_[edge.to]);
    const Point span = right - left;
    int enters = left.y;
    for (int step = 0; step <= span.x; ++step) {
        const int leaves =
            step == span.x ? right.y
                           : left.y + roundedQuotient(std::int64_t{span.y} * (2 * step + 1), std::int64_t{2} * span.x);
        for (int y = std::min(enters, leaves); y <= std::max(enters, leaves); ++y) {
            Slot& slot = slots_[slotIndex({left.x + step, y})];
            work_ += 1 + static_cast<std::int64_t>(slot.edges.size());
            visit(slot);
        }
        enters = leaves;
    }
}

void Lattice::put(std::uint32_t node, Point cell) {
    cells_[node] = cell;
    present_[node] = 1;
    slots_[slotIndex(cell)].node = node;
    for (const auto link : graph_.neighbours(node)) {
        if (present_[link.room] != 0) {
            forEachSlotOf(graph_.edges()[link.edge], [&](Slot& slot) { slot.edges.push_back(link.edge); });
        }
    }
}

void Lattice::lift(std::uint32_t node) {
    present_[node] = 0;
    slots_[slotIndex(cells_[node])].node = unreached;
    for (const auto link : graph_.neighbours(node)) {
        if (present_[link.room] != 0) {
            forEachSlotOf(graph_.edges()[link.edge], [&](Slot& slot) {
                *std::ranges::find(slot.edges, link.edge) = slot.edges.back();
                slot.edges.pop_back();
            });
        }
    }
}

Lattice::Cost Lattice::crossingsOf(RoomGraph::Edge edge) {
    const Point a = cells_[edge.from];
    const Point b = cells_[edge.to];
    const std::int64_t stamp = ++work_;
    Cost count = 0;
    forEachSlotOf(edge, [&](const Slot& slot) {
        count += slot.node != unreached && grazes(a, b, cells_[slot.node]) ? 1 : 0;
        for (const std::uint32_t index : slot.edges) {
            if (std::exchange(lastTested_[index], stamp) != stamp) {
                const Point c = cells_[graph_.edges()[index].from];
                const Point d = cells_[graph_.edges()[index].to];
                count += straddles(a, b, c, d) && straddles(c, d, a, b) ? 1 : 0;
            }
        }
    });
    return count;
}

Lattice::Cost Lattice::costAt(std::uint32_t node, Point cell, Cost limit) {
    const Point last = std::exchange(cells_[node], cell);
    Cost cost = 0;
    for (const auto link : graph_.neighbours(node)) {
        const auto [from, to] = graph_.edges()[link.edge];
        cost += present_[link.room] != 0 ? shapeCost(cells_[to] - cells_[from], directions_[link.edge]) : 0;
        ++work_;
    }
    for (const std::uint32_t index : slotAt(cell).edges) {
        const RoomGraph::Edge edge = graph_.edges()[index];
        cost += cost <= limit && grazes(cells_[edge.from], cells_[edge.to], cell) ? crossingCost : 0;
    }
    for (const auto link : graph_.neighbours(node)) {
        if (cost <= limit && present_[link.room] != 0) {
            cost += crossingCost * crossingsOf(graph_.edges()[link.edge]);
        }
    }
    cells_[node] = last;
    return cost;
}

} // namespace warren::arranging
