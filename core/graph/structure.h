#pragma once

#include "core/graph/room_graph.h"

namespace warren {

/// The rooms of each connected part, the largest part first.
std::vector<std::vector<std::uint32_t>> connectedParts(const RoomGraph& graph);

/// The edges of each biconnected block that has a loop. Every other edge is the only way between its rooms.
std::vector<std::vector<std::uint32_t>> loopBlocks(const RoomGraph& graph);

/// Empty for a planar graph. Otherwise edges that cannot be drawn without a crossing, though any fewer of them can.
std::vector<std::uint32_t> edgesThatMustCross(const RoomGraph& graph);

} // namespace warren
