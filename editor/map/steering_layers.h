#pragma once

#include "core/problems/problem.h"
#include "editor/drawing/map_layers.h"

#include <map>

/// What the editor draws over a floor to show how it is steered, and where its search failed.
namespace warren {

/// A filled badge on a room that is pinned in place, and a hollow one where only the template is.
void paintPinLayer(QPainter& painter, const MapFrame& frame);

/// The floor's bounds, centred on its rooms, since they limit only its size. A way with no limit takes the floor's own.
Box limitsAround(const FloorScene& scene);
void paintBoundsLayer(QPainter& painter, const MapFrame& frame);

/// For a partial floor: by the index of a placed room, the names of the culprits that found no place beside it.
/// A culprit with no placed neighbour goes to the placed room that is nearest to it in the graph.
using StuckRooms = std::map<std::uint32_t, QStringList>;
StuckRooms stuckRoomsOf(const FloorScene& scene, const std::vector<Subject>& culprits);
MapLayer stuckLayer(StuckRooms stuck);

} // namespace warren
