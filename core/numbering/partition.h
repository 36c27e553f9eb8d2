#pragma once

#include "core/numbering/move_graph.h"

namespace warren {

/// The part of each node, counted from 0 in the order of their first nodes, so that few moves join two parts.
/// The sizes of a part's nodes add up to at most `limit`, which no single size may exceed.
std::vector<std::uint32_t> partitionOf(const MoveGraph& graph, const std::vector<int>& sizes, int limit);

} // namespace warren
