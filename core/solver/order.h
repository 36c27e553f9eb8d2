#pragma once

#include "core/graph/room_graph.h"

namespace warren {

/// An earlier room that a chain of later ones has yet to reach, so that this room must not stray far from it.
struct Tether {
    std::uint32_t room = 0;
    std::uint32_t roomsBetween = 0;
};

/// The order in which to place rooms: loops first and the shortest first, while there is space to close them.
struct PlacingOrder {
    /// Each room touches an earlier one, but for the first and for those that are held in place.
    std::vector<std::uint32_t> rooms;
    /// How many come first as part of a loop, or of a way between loops or held rooms.
    std::uint32_t coreSize = 0;
    /// Each room's place in `rooms`.
    std::vector<std::uint32_t> ranks;
    /// For each room, itself and the rooms placed by way of it.
    std::vector<std::uint32_t> loads;
    std::vector<std::vector<Tether>> tethers;
};

/// The graph must be connected. `held` rooms have their places already, and come first.
PlacingOrder placingOrder(const RoomGraph& graph, const std::vector<std::uint32_t>& held);

} // namespace warren
