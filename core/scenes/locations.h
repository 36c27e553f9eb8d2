#pragma once

#include "core/numbering/numbering.h"
#include "core/scenes/scenes.h"

namespace warren {

/// Shares the scenes out among locations, and numbers and names them.
void addLocations(const Dungeon& dungeon, Scenes& scenes, const Control& control);

/// The moves among some of the scenes, by their places in `members`: one for each hotspot that leads to another.
MoveGraph movesAmong(const Scenes& scenes, const std::vector<std::uint32_t>& members);

} // namespace warren
