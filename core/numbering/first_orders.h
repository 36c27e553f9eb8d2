#pragma once

#include "core/numbering/move_graph.h"

namespace warren {

/// Orders of a connected graph that are quick to find and keep neighbours near each other.
std::vector<std::vector<std::uint32_t>> firstOrders(const MoveGraph& graph);

} // namespace warren
