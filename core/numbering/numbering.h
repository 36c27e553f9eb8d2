#pragma once

#include "core/layout/control.h"
#include "core/numbering/move_graph.h"

namespace warren {

/// An order of the nodes in which few moves span more than `window` places. The same graph always gives the same one.
/// Cancelling gives a poorer order.
std::vector<std::uint32_t> preloadOrder(const MoveGraph& graph, int window, const Control& control = {});

/// How many moves span more than `window` places of this order.
int movesOutside(const MoveGraph& graph, const std::vector<std::uint32_t>& order, int window);

} // namespace warren
