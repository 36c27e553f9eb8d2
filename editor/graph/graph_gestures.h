#pragma once

#include "editor/canvas/tool.h"
#include "editor/graph/graph_hits.h"
#include "editor/graph/graph_session.h"

namespace warren {

/// A click picks what was pressed; a drag from empty space draws a selection box.
std::unique_ptr<Gesture> graphSelectGesture(GraphSession& session, const GraphHit& pressed, const PointerEvent& press);

/// Moves the selection, or with Ctrl+Alt a copy of it. A click picks the room.
std::unique_ptr<Gesture> graphMoveGesture(GraphSession& session, const Subject& room, const PointerEvent& press);

/// Connects the room to the one that the drag ends on, or to a new one. A click picks the room.
std::unique_ptr<Gesture> graphConnectGesture(GraphSession& session, const Subject& room, double scale);

/// Adds a room where the button is released.
std::unique_ptr<Gesture> graphAddGesture(GraphSession& session, const PointerEvent& press);

/// Where a new room would go: on the grid, unless Ctrl is down.
Point newRoomPosition(const PointerEvent& event);
void paintGhostNode(QPainter& painter, Point position);

} // namespace warren
