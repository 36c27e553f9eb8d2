#pragma once

#include "core/graph/room_graph.h"
#include "core/problems/problem.h"

namespace warren {

/// An error for each part that is not connected to the largest. The floor must have a room.
Problems strayPartFaults(const Floor& floor, const RoomGraph& graph);

/// An error if connections must cross, whatever the templates.
Problems crossingFaults(const Floor& floor, const RoomGraph& graph);

} // namespace warren
