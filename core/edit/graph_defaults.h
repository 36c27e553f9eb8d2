#pragma once

#include "core/model/project.h"

namespace warren {

/// The set for a new room: its neighbour's, unless that is a start or a goal, or else the floor's commonest.
/// None when the project has no sets.
std::optional<SetId> likelySet(const Project& project, const Floor& floor, const Room* neighbour);

/// The corridor for a new connection: the commonest between rooms of the same two sets, or else at either room, or
/// else on the floor.
std::optional<SetId> likelyCorridor(const Project& project, const Floor& floor, const Room& from, const Room& to);

} // namespace warren
