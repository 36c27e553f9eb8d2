#pragma once

#include "core/model/project.h"

/// Short ways to write small projects in tests.
namespace warren::test {

/// Rows as in a project file.
Grid<Tile> tilesOf(const std::vector<std::string>& rows);
/// A walled rectangle with simple doors.
RoomTemplate boxTemplate(const std::string& id, Size size);
RoomTemplate withManualDoors(RoomTemplate drawn, std::vector<DoorLine> doors);

/// One floor, "main", whose rooms all draw on the set "rooms" of these templates and may share walls.
/// `graph` lists chains of directly joined rooms, such as "a-b-c-a c-d".
Project projectOf(const std::vector<RoomTemplate>& templates, const std::string& graph);
/// Puts a corridor from a new set, "corridors", on every connection.
Project withCorridors(Project project, const std::vector<RoomTemplate>& corridors);

} // namespace warren::test
