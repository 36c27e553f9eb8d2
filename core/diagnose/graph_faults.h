#pragma once

#include "core/graph/room_graph.h"
#include "core/problems/problem.h"

namespace warren {

/// Why no templates at all could build this graph: it is in several parts, or its connections must cross.
Problems graphFaults(const Floor& floor, const RoomGraph& graph);

} // namespace warren
