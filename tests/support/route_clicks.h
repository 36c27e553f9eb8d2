#pragma once

#include "core/reach/reach.h"
#include "core/scenes/scene_play.h"

namespace warren::test {

/// For each step of a route, the clicks that walk to it and take it. `playtest` must be at its start.
/// There are fewer if a step cannot be played.
std::vector<std::vector<Click>> clicksOf(Playtest playtest, const Scenes& scenes, const Route& route);

} // namespace warren::test
