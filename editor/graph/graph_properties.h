#pragma once

#include "editor/forms/edited.h"
#include "editor/graph/graph_session.h"

namespace warren {

Edited<Room> selectedRooms(GraphSession& session);
Edited<Connection> selectedConnections(GraphSession& session);

std::vector<Choice> setChoices(const Project& project);
/// The sets, after an entry for joining directly.
std::vector<Choice> corridorChoices(const Project& project);

ChoiceProperty roomSetProperty(GraphSession& session);
ChoiceProperty corridorProperty(GraphSession& session);
ChoiceProperty compassProperty(GraphSession& session);

/// The blocks of the properties panel.
Form* makeRoomForm(GraphSession& session);
Form* makeConnectionForm(GraphSession& session);
Form* makeFloorForm(GraphSession& session);
void addExtraRoomsEditor(Form& form, GraphSession& session);

} // namespace warren
