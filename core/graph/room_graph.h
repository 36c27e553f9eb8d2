#pragma once

#include "core/model/floor.h"

#include <span>

namespace warren {

/// A floor's rooms and connections by index, for algorithms. It has no loops from a room to itself and no pair twice.
class RoomGraph {
public:
    struct Edge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
    };
    struct Neighbour {
        std::uint32_t room = 0;
        std::uint32_t edge = 0;
    };

    RoomGraph(std::size_t roomCount, std::vector<Edge> edges);
    /// Every connection must name two of the floor's rooms.
    explicit RoomGraph(const Floor& floor);

    std::uint32_t roomCount() const { return static_cast<std::uint32_t>(firstNeighbour_.size() - 1); }
    const std::vector<Edge>& edges() const { return edges_; }
    std::span<const Neighbour> neighbours(std::uint32_t room) const {
        return {neighbours_.data() + firstNeighbour_[room], neighbours_.data() + firstNeighbour_[room + 1]};
    }

private:
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> firstNeighbour_;
    std::vector<Neighbour> neighbours_;
};

inline constexpr std::uint32_t unreached = UINT32_MAX;

/// The fewest connections from `start` to each room, or `unreached`.
std::vector<std::uint32_t> hopsFrom(const RoomGraph& graph, std::uint32_t start);

} // namespace warren
