#pragma once

#include "core/edit/graph_part.h"

namespace warren {

/// Adds a room with a likely set, connected from `neighbour` if one is given.
GraphResult addRoom(Project project, const FloorId& floor, Point position, const std::optional<RoomId>& neighbour = {});
/// Puts a new room part way along a connection. The first half keeps the connection's door and fields.
GraphResult insertRoom(Project project, const FloorId& floor, const ConnectionId& connection, Point position);

/// Why the two rooms cannot be connected, if they cannot.
std::optional<std::string> connectionFault(const Floor& floor, const RoomId& from, const RoomId& to);
/// Connects each room to the next. It passes over pairs that cannot be, and refuses if none can.
GraphResult connectRooms(Project project, const FloorId& floor, const std::vector<RoomId>& chain);
/// Swaps the ends. A compass direction turns too, so that the rooms still lie the same way.
GraphResult reverseConnections(Project project, const FloorId& floor, const std::vector<ConnectionId>& connections);

/// Also deletes the rooms' connections, and unwires fixtures from the doors that go.
GraphResult deleteGraphPart(Project project, const FloorId& floor, const GraphPart& part);

/// Rooms with no position stay without.
Project moveRooms(Project project, const FloorId& floor, const std::vector<RoomId>& rooms, Point offset);
/// One position for each of the floor's rooms, in order.
Project withRoomPositions(Project project, const FloorId& floor, const std::vector<Point>& positions);
/// The nearest position that a project file can hold.
Point withinCoordinateLimits(Point position);

/// Start and goal are taken from the rooms that had them.
void setRoomRole(Floor& floor, const std::vector<RoomId>& rooms, RoomRole role);
/// A pin to a template that the new set lacks is dropped.
void setRoomSet(Project& project, const FloorId& floor, const std::vector<RoomId>& rooms, const SetId& set);
/// A room that is already pinned to the template keeps its pinned transform and place.
void pinRoomTemplate(Room& room, const std::optional<TemplateId>& drawn);

/// Adds a rule for one secret room off a dead end, at the end of the floor's list.
GraphResult addExtraRooms(Project project, const FloorId& floor);

/// Why a project file could not hold the floor, if it has grown too large.
std::optional<std::string> floorSizeFault(const Floor& floor);

} // namespace warren
