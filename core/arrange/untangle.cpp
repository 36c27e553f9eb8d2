#include "core/arrange/untangle.h"

#include "core/arrange/spacing.h"
#include "core/geometry/box.h"
#include "core/graph/spanning_tree.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

namespace warren::arranging {
namespace {

using Cost = Lattice::Cost;

/// The most that one move may make the drawing worse, at the start.
constexpr Cost greatestHeat = 24;
constexpr std::uint32_t largestBranch = 60;

Point cellOf(Place place, double scale) {
    return {static_cast<int>(std::floor(place.x * scale + 0.5)), static_cast<int>(std::floor(place.y * scale + 0.5))};
}

/// The least enlargement at which most nodes have a cell to themselves.
double roomyScale(const std::vector<Place>& places) {
    double scale = 1.2;
    std::vector<Point> cells(places.size());
    while (scale < 5) {
        std::ranges::transform(places, cells.begin(), [&](Place place) { return cellOf(place, scale); });
        std::ranges::sort(cells);
        if (std::ranges::unique(cells).size() * 10 <= cells.size()) {
            break;
        }
        scale *= 1.15;
    }
    return scale;
}

/// One of the eight ways to turn or mirror an offset.
Point turnedOffset(Point offset, unsigned way) {
    const Point mirrored{(way & 1U) != 0 ? -offset.x : offset.x, (way & 2U) != 0 ? -offset.y : offset.y};
    return (way & 4U) != 0 ? Point{mirrored.y, mirrored.x} : mirrored;
}

struct BranchMove {
    Point head;
    unsigned way = 0;
};

/// The middle of a longest walk, so that the branches below it are small.
std::uint32_t middleNodeOf(const RoomGraph& graph) {
    const SpanningTree across(graph, {SpanningTree(graph, {0}).order.back()});
    std::uint32_t middle = across.order.back();
    for (std::uint32_t left = across.hops[middle] / 2; left > 0; --left) {
        middle = across.parents[middle];
    }
    return middle;
}

class Untangler {
public:
    Untangler(const Network& network, Random& random)
        : graph_(network.graph), random_(random), lattice_(network), tree_(graph_, {middleNodeOf(graph_)}),
          byBranch_(graph_.roomCount(), tree_.order[0]), branchStart_(graph_.roomCount()),
          branchSize_(tree_.branchSizes()) {
        std::vector<std::uint32_t> used(graph_.roomCount(), 1);
        for (const std::uint32_t node : std::span(tree_.order).subspan(1)) {
            const std::uint32_t parent = tree_.parents[node];
            branchStart_[node] = branchStart_[parent] + used[parent];
            used[parent] += branchSize_[node];
            byBranch_[branchStart_[node]] = node;
        }
    }

    void start(const std::vector<Place>& places) {
        const double scale = roomyScale(places);
        for (const std::uint32_t node : tree_.order) {
            lattice_.put(node,
                         nearestCell(cellOf(places[node], scale), [&](Point cell) { return lattice_.isFree(cell); }));
        }
    }

    void anneal(std::int64_t work, const Control& control) {
        const std::int64_t end = lattice_.work() + work;
        for (std::size_t turn = 0; lattice_.work() < end && !control.isCancelled(); ++turn) {
            // The last fifth is cold, which straightens what the heat has left crooked.
            const Cost heat = std::max<Cost>(0, (5 * (end - lattice_.work()) - work) * greatestHeat / (4 * work));
            const std::uint32_t node = byBranch_[turn % byBranch_.size()];
            const bool crossed = moveNode(node, heat);
            if (crossed || random_.below(8) == 0) {
                moveBranchAbove(node, heat);
            }
        }
    }

    /// Takes every single step that helps, since annealing only samples them.
    void settle(std::int64_t work) {
        const std::int64_t end = lattice_.work() + work;
        bool moved = true;
        for (int pass = 0; pass < 4 && std::exchange(moved, false); ++pass) {
            for (const std::uint32_t node : tree_.order) {
                moved = (lattice_.work() < end && stepDownhill(node)) || moved;
            }
        }
    }

    /// Turns branches to carry straight on through rooms with two connections, wherever that costs nothing.
    void straighten() {
        const std::vector<Point>& cells = lattice_.cells();
        for (const std::uint32_t node : std::span(tree_.order).subspan(1)) {
            const std::uint32_t parent = tree_.parents[node];
            const auto links = graph_.neighbours(parent);
            if (links.size() != 2) {
                continue;
            }
            const std::uint32_t behind = links[links[0].room == node ? 1 : 0].room;
            const Point onward = cells[parent] - cells[behind];
            for (unsigned way = 0; way < 8 && cells[node] != cells[parent] + onward; ++way) {
                if (turnedOffset(cells[node] - cells[parent], way) == onward) {
                    moveBranch(node, 1, 0, [&](int, Point) { return BranchMove{cells[parent] + onward, way}; });
                }
            }
        }
    }

    Drawing finish() {
        Drawing drawing{lattice_.cells(), 0};
        for (const std::uint32_t node : tree_.order) {
            lattice_.lift(node);
            drawing.cost += lattice_.costAt(node, drawing.cells[node]);
        }
        return drawing;
    }

private:
    Point cellNear(Point centre, int reach) {
        const int x = random_.between(-reach, reach);
        return centre + Point{x, random_.between(-reach, reach)};
    }

    bool stepDownhill(std::uint32_t node) {
        const Point from = lattice_.cells()[node];
        lattice_.lift(node);
        Point best = from;
        Cost least = lattice_.costAt(node, from);
        for (const Point cell : Box::at(from).grown(1).points()) {
            const Cost cost = lattice_.isFree(cell) ? lattice_.costAt(node, cell, least - 1) : Lattice::unlimited;
            if (cost < least) {
                best = cell;
                least = cost;
            }
        }
        lattice_.put(node, best);
        return best != from;
    }

    /// Returns whether the node still seems to be part of a crossing.
    bool moveNode(std::uint32_t node, Cost heat) {
        lattice_.lift(node);
        Point best = lattice_.cells()[node];
        Cost least = lattice_.costAt(node, best);
        const int tries = least >= Lattice::crossingCost ? 24 : 8;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const std::uint32_t neighbour = random_.pick(graph_.neighbours(node)).room;
            const Point cell =
                attempt % 2 == 0 ? cellNear(best, 1) : cellNear(lattice_.cells()[neighbour], 1 + attempt / 6);
            if (cell != best && lattice_.isFree(cell)) {
                const Cost limit = least + random_.below(heat + 1);
                if (const Cost cost = lattice_.costAt(node, cell, limit); cost <= limit) {
                    best = cell;
                    least = cost;
                }
            }
        }
        lattice_.put(node, best);
        return least >= Lattice::crossingCost;
    }

    /// Shifts, turns or mirrors a whole branch, which frees tangles that no single node can leave.
    void moveBranchAbove(std::uint32_t node, Cost heat) {
        while (tree_.hops[node] > 1 && (branchSize_[node] == 1 || random_.below(3) > 0) &&
               branchSize_[tree_.parents[node]] < largestBranch) {
            node = tree_.parents[node];
        }
        moveBranch(node, 24, heat, [&](int attempt, Point head) {
            if (attempt % 3 == 0) {
                return BranchMove{cellNear(head, 1), 0};
            }
            const unsigned way = random_.below(8U);
            return BranchMove{cellNear(lattice_.cells()[tree_.parents[node]], attempt % 3), way};
        });
    }

    /// `propose` is given the number of the attempt and the cell that the branch's head has.
    template <class Propose>
    void moveBranch(std::uint32_t node, int attempts, Cost heat, Propose propose) {
        if (tree_.hops[node] == 0 || branchSize_[node] >= largestBranch) {
            return;
        }
        const auto branch = std::span(byBranch_).subspan(branchStart_[node], branchSize_[node]);
        std::vector<Point> best;
        Cost least = 0;
        for (const std::uint32_t member : branch) {
            best.push_back(lattice_.cells()[member]);
            lattice_.lift(member);
            least += lattice_.costAt(member, best.back());
        }
        std::vector<Point> trial(best.size());
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const BranchMove move = propose(attempt, best[0]);
            std::ranges::transform(best, trial.begin(),
                                   [&](Point cell) { return move.head + turnedOffset(cell - best[0], move.way); });
            const Cost limit = least + random_.below(heat + 1);
            if (const Cost cost = branchCost(branch, trial, limit); cost <= limit) {
                best.swap(trial);
                least = cost;
            }
        }
        for (std::size_t index = 0; index < branch.size(); ++index) {
            lattice_.put(branch[index], best[index]);
        }
    }

    Cost branchCost(std::span<const std::uint32_t> branch, const std::vector<Point>& cells, Cost limit) {
        if (!std::ranges::all_of(cells, [&](Point cell) { return lattice_.isFree(cell); })) {
            return Lattice::unlimited;
        }
        Cost cost = 0;
        std::size_t count = 0;
        for (; count < branch.size(); ++count) {
            cost += lattice_.isFree(cells[count]) ? lattice_.costAt(branch[count], cells[count], limit - cost)
                                                  : Lattice::unlimited;
            if (cost > limit) {
                break;
            }
            lattice_.put(branch[count], cells[count]);
        }
        for (const std::uint32_t member : branch.first(count)) {
            lattice_.lift(member);
        }
        return cost;
    }

    const RoomGraph& graph_;
    Random& random_;
    Lattice lattice_;
    SpanningTree tree_;
    /// The nodes in an order that keeps each branch of `tree_` together, its head first.
    std::vector<std::uint32_t> byBranch_;
    std::vector<std::uint32_t> branchStart_;
    std::vector<std::uint32_t> branchSize_;
};

/// Turns the places so that edges run along the axes and, where they have one, in their compass direction.
std::vector<Place> squaredUp(const Network& network, const std::vector<Place>& places) {
    constexpr Place tenDegrees{0.9848078F, 0.1736482F};
    const auto turned = [](Place place, Place by, float mirror) {
        return Place{place.x * by.x - place.y * by.y, mirror * (place.x * by.y + place.y * by.x)};
    };
    std::vector<Place> best;
    double highest = 0;
    Place by{1, 0};
    for (int step = 0; step < 72; ++step) {
        const float mirror = step < 36 ? 1 : -1;
        std::vector<Place> trial(places.size());
        std::ranges::transform(places, trial.begin(), [&](Place place) { return turned(place, by, mirror); });
        double score = 0;
        for (std::size_t edge = 0; edge < network.directions.size(); ++edge) {
            const auto [from, to] = network.graph.edges()[edge];
            const Place offset = trial[to] - trial[from];
            const Point wanted = network.directions[edge] ? stepTowards(*network.directions[edge]) : Point{};
            score += 10 * (double{offset.x} * wanted.x + double{offset.y} * wanted.y) -
                     2 * std::min(std::abs(offset.x), std::abs(offset.y));
        }
        if (best.empty() || score > highest) {
            best = std::move(trial);
            highest = score;
        }
        by = turned(by, tenDegrees, 1);
    }
    return best;
}

/// Unless compass directions say otherwise, a drawing is wide, like a screen, with its first node at the top left.
std::vector<Point> upright(const Network& network, const std::vector<Point>& cells) {
    std::vector<Point> best;
    std::tuple<Cost, int, Point> least;
    for (unsigned way = 0; way < 8; ++way) {
        std::vector<Point> trial;
        Box bounds;
        for (const Point cell : cells) {
            bounds = united(bounds, Box::at(trial.emplace_back(turnedOffset(cell, way))));
        }
        for (Point& cell : trial) {
            cell = cell - bounds.topLeft();
        }
        Cost cost = 0;
        for (std::size_t edge = 0; edge < network.directions.size(); ++edge) {
            const auto [from, to] = network.graph.edges()[edge];
            cost += shapeCost(trial[to] - trial[from], network.directions[edge]);
        }
        if (const std::tuple rank{cost, bounds.height(), trial[0]}; best.empty() || rank < least) {
            best = std::move(trial);
            least = rank;
        }
    }
    return best;
}

} // namespace

Drawing untangled(const Network& network, const std::vector<Place>& places, Random& random, std::int64_t work,
                  const Control& control) {
    Untangler untangler(network, random);
    untangler.start(squaredUp(network, places));
    untangler.anneal(work, control);
    untangler.settle(control.isCancelled() ? 0 : work);
    untangler.straighten();
    const Drawing drawing = untangler.finish();
    return {upright(network, drawing.cells), drawing.cost};
}

} // namespace warren::arranging
