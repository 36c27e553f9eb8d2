#pragma once

#include "core/layout/layout.h"

#include <functional>

/// A pin is an input of the search, so adding one would change the very map that it was taken from. That seed is
/// therefore laid out without such pins first, and the result kept if it agrees with them.
namespace warren {

bool isTakenFrom(const std::optional<Pin>& pin, Seed seed);
bool hasPinsTakenFrom(const Floor& floor, Seed seed);
/// Leaves the pins that the seed's map was made with.
void liftPinsTakenFrom(Floor& floor, Seed seed);
/// Puts the pins of `floor` into the layout's graph, if the layout agrees with them all.
bool restorePins(FloorLayout& layout, const Floor& floor, const Project& project);
/// Marks the graph of a layout that had to be made with those pins after all.
void forgetPinSources(Floor& floor, Seed seed);

/// Whether a reroll of the seed may give a room of `graph` a template: a lifted pin binds the rerolls made after it.
std::function<bool(std::size_t reroll, std::uint32_t room, std::uint32_t drawn)>
pinsOnRerolls(const Project& project, std::size_t floor, const Floor& graph, Seed seed);

} // namespace warren
