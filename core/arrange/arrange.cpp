#include "core/arrange/arrange.h"

#include "core/arrange/free_spots.h"
#include "core/arrange/untangle.h"
#include "core/graph/spanning_tree.h"
#include "core/graph/stress.h"

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

using arranging::Drawing;
using arranging::Island;
using arranging::Network;

constexpr std::int64_t workPerFloor = 24'000'000;
constexpr std::int64_t workPerNode = 8'000;

/// The best of as many attempts as the island's share of the work allows, with its top-left at the origin.
std::vector<Point> islandCells(const Network& island, std::int64_t floorSize, const Control& control) {
    const std::int64_t size = island.graph.roomCount();
    if (size == 1) {
        return {Point{}};
    }
    const std::int64_t share = workPerFloor / floorSize;
    const std::int64_t attempts = std::clamp<std::int64_t>(share / workPerNode, 1, 6);
    const std::int64_t work = size * std::min(share / attempts, workPerNode * std::min<std::int64_t>(size, 100) / 25);
    const StressModel stress(island.graph);
    Random random(Seed{1});
    Drawing best;
    for (int attempt = 0; attempt < attempts && (attempt == 0 || !control.isCancelled()); ++attempt) {
        const std::vector<Place> places = stress.draw(random);
        Drawing drawing = arranging::untangled(island, places, random, work, control);
        if (drawing.cost < best.cost) {
            best = std::move(drawing);
        }
    }
    return best.cells;
}

/// Islands go in rows, the largest first.
std::vector<Point> networkPositions(const Network& network, const Control& control) {
    std::vector<Island> islands = islandsOf(network);
    std::ranges::stable_sort(islands, std::greater{}, [](const Island& island) { return island.nodes.size(); });
    std::vector<Point> positions(network.graph.roomCount());
    int rowWidth = 2 + static_cast<int>(std::sqrt(2.0 * network.graph.roomCount()));
    Point corner;
    int rowHeight = 0;
    for (const Island& island : islands) {
        const std::vector<Point> cells = islandCells(island.network, network.graph.roomCount(), control);
        const int width = std::ranges::max(cells, {}, &Point::x).x + 1;
        rowWidth = std::max(rowWidth, width);
        if (corner.x + width > rowWidth) {
            corner = {0, corner.y + std::exchange(rowHeight, 0)};
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            positions[island.nodes[index]] = pitched(corner + cells[index]);
            rowHeight = std::max(rowHeight, cells[index].y + 1);
        }
        corner.x += width;
    }
    return positions;
}

} // namespace

std::vector<Point> arrangedPositions(const Floor& floor, const Control& control) {
    std::vector<Point> positions(floor.rooms.size());
    std::vector<std::uint32_t> placed;
    for (std::uint32_t index = 0; index < positions.size(); ++index) {
        if (floor.rooms[index].position) {
            positions[index] = *floor.rooms[index].position;
            placed.push_back(index);
        }
    }
    if (placed.size() == positions.size()) {
        return positions;
    }
    const Network network = arranging::networkOf(floor);
    std::vector<Point> arranged = networkPositions(network, control);
    if (placed.empty()) {
        return arranged;
    }

    FreeSpots spots;
    Point below = positions[placed.front()];
    const auto settle = [&](std::uint32_t node, Point position) {
        positions[node] = position;
        spots.take(position);
        below = {std::min(below.x, position.x), std::max(below.y, position.y + nodePitch.height)};
    };
    // Each room keeps the offset from a settled neighbour that it has in the arranged drawing.
    const SpanningTree tree(network.graph, placed);
    for (const std::uint32_t node : tree.order) {
        const std::uint32_t parent = tree.parents[node];
        settle(node, parent == unreached ? positions[node]
                                         : spots.nearest(positions[parent] + arranged[node] - arranged[parent]));
    }
    // Islands with no position at all go underneath.
    int top = std::numeric_limits<int>::max();
    for (std::uint32_t node = 0; node < network.graph.roomCount(); ++node) {
        top = tree.hops[node] == unreached ? std::min(top, arranged[node].y) : top;
    }
    for (std::uint32_t node = 0; node < network.graph.roomCount(); ++node) {
        if (tree.hops[node] == unreached) {
            positions[node] = below + arranged[node] - Point{0, top};
        }
    }
    return positions;
}

} // namespace warren
