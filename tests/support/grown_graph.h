#pragma once

#include "core/graph/room_graph.h"
#include "core/model/random.h"

#include <map>

namespace warren::test {

/// A tree that fills a patch of a square lattice, with up to `loops` more connections between rooms that lie side by
/// side.
inline RoomGraph grownGraph(std::uint32_t rooms, std::uint32_t loops, Seed seed) {
    constexpr std::array<Point, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    Random random(seed);
    std::vector<Point> cells{Point{}};
    std::map<Point, std::uint32_t> roomAt{{Point{}, 0}};
    std::vector<RoomGraph::Edge> edges;
    std::vector<RoomGraph::Edge> spare;
    while (cells.size() < rooms) {
        const auto room = static_cast<std::uint32_t>(cells.size());
        const std::uint32_t parent = random.below(room);
        const Point cell = cells[parent] + random.pick(steps);
        if (!roomAt.try_emplace(cell, room).second) {
            continue;
        }
        cells.push_back(cell);
        for (const Point step : steps) {
            if (const auto beside = roomAt.find(cell + step); beside != roomAt.end()) {
                (beside->second == parent ? edges : spare).push_back({beside->second, room});
            }
        }
    }
    random.shuffle(spare);
    spare.resize(std::min<std::size_t>(spare.size(), loops));
    edges.insert(edges.end(), spare.begin(), spare.end());
    return {rooms, std::move(edges)};
}

} // namespace warren::test
