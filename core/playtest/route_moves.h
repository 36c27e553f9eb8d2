#pragma once

#include "core/playtest/playtest.h"
#include "core/reach/reach.h"

namespace warren {

/// One step of a route, on the tiles.
struct Leg {
    std::vector<PlayMove> moves;
    /// The tiles walked, from where the party stood to where it ends.
    std::vector<Position> trail;
};

/// A leg for each step of a route, played on a copy of `playtest`, which must be at its start.
/// There are fewer if a step cannot be played, as in a route of another dungeon, or if cancelled.
std::vector<Leg> legsOf(Playtest playtest, const Route& route, const Control& control = {});

} // namespace warren
