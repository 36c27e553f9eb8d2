#pragma once

#include "editor/graph/graph_session.h"

/// What menus and keys do to the selection in the graph. Each edit is one undo step.
namespace warren::graph_commands {

void copy(GraphSession& session);
bool clipboardHasRooms();
/// Centred on `centre` where there is space, or with none exactly where the rooms were copied from.
void paste(GraphSession& session, std::optional<QPointF> centre);
void duplicate(GraphSession& session);
void remove(GraphSession& session);
void nudge(GraphSession& session, Point offset);
void reverse(GraphSession& session);
/// Connects the selected rooms in a chain, in the order that they were selected.
void connectInOrder(GraphSession& session);
/// Adds a room in the nearest free space, connected from the selected room if there is just one.
void addRoomNear(GraphSession& session, QPointF at);
/// Gives the role to the selected rooms, or takes it away if they all have it.
void toggleRole(GraphSession& session, RoomRole role);
bool selectedRoomsHaveRole(const GraphSession& session, RoomRole role);

/// Renames a room or a connection.
GraphResult renamed(GraphSession& session, const Subject& subject, const std::string& name);

} // namespace warren::graph_commands
