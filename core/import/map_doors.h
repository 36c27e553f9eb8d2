#pragma once

#include "core/import/room_body.h"
#include "core/import/source_map.h"
#include "core/model/room_template.h"

#include <expected>

namespace warren {

/// The doors that a level's objects and door tiles mark, where they were drawn, in the level's cells. A line's `length`
/// is 0 unless it was given. The error is a clause about a property that makes no sense.
std::expected<std::vector<DoorLine>, std::string> markedDoors(const SourceLevel& level);

/// A sentence for each property of a door that looks like a misspelling of one that it lacks.
std::vector<std::string> misspeltDoorProperties(const SourceLevel& level);

/// The gaps that the map's `walls` leave in a body's outline, as marks. `origin` is the level's cell of tile (0, 0).
std::vector<DoorLine> openingsOf(const RoomBody& body, const CellMask& walls, Point origin);

/// Moves each mark to the outline that it lies on, beside or behind. `origin` is the level's cell of tile (0, 0).
/// Marks that cannot be doors get a note. With no door left, the result is simple doors.
Doors fittedDoors(const Grid<Tile>& tiles, Point origin, const std::vector<DoorLine>& marks,
                  std::vector<std::string>& notes);

/// The marks as they are, for a map that Warren wrote.
Doors exactDoors(Doors doors, std::vector<DoorLine> marks);

/// The cells under the objects that have this word in their class or name.
std::vector<Point> markedCells(const SourceLevel& level, std::string_view word);

} // namespace warren
