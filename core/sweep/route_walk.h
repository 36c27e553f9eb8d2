#pragma once

#include "core/reach/reach.h"

namespace warren {

/// In tiles.
struct RouteWalk {
    std::uint64_t length = 0;
    /// The part of it in rooms and corridors that the party had already been in and left.
    std::uint64_t backtracking = 0;
};

/// Follows a winning route through the fewest open doors from each step to the next. Within a room it counts tiles
/// across and down between doors and fixtures, as if nothing stood in the way, so its cost does not grow with a room's
/// size. None for a route that cannot be followed.
std::optional<RouteWalk> walkRoute(const Dungeon& dungeon, const Route& route);

} // namespace warren
