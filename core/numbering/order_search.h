#pragma once

#include "core/layout/control.h"
#include "core/numbering/move_graph.h"

namespace warren {

/// Rearranges runs of an order so that fewer moves span more than `window` places. The result is never worse, and the
/// work grows in step with the graph.
std::vector<std::uint32_t> improvedOrder(const MoveGraph& graph, const std::vector<std::uint32_t>& order, int window,
                                         const Control& control);

} // namespace warren
