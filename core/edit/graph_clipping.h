#pragma once

#include "core/edit/graph_part.h"

namespace warren {

/// A project of one floor: the rooms, the connections among them, and the sets, templates, sockets and items that
/// those need.
Project graphClipping(const Project& project, const FloorId& floor, const std::vector<RoomId>& rooms);

/// Adds the first floor of `clipping`, moved by `offset`, with new names where the old are taken. The floor keeps its
/// start and goal. Sets, templates, sockets and items are added only where the project has none of that name.
GraphResult pasteGraph(Project project, const FloorId& floor, const Project& clipping, Point offset);

/// The least offset from `wanted` at which no node of the clipping covers one of the floor's.
Point clearPasteOffset(const Floor& floor, const Floor& clipped, Point wanted);

} // namespace warren
