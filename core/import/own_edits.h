#pragma once

#include "core/model/room_template.h"

#include <string>
#include <vector>

/// Tells the designer's edits from a map's. A source's digest is the map's checksum, then one for each part that it
/// gave.
namespace warren {

std::string checksumOf(const std::string& text);

/// Notes in its source that the room is just what its map gave, with tile (0, 0) at the map's cell `origin`.
void recordParts(RoomTemplate& room, Point origin);
/// Whether its map last gave it no doors of its own.
bool hadSimpleDoors(const RoomTemplate& room);

/// How far the inside of `old` has moved in `fresh`, by its map growing or shrinking at the left or the top.
Point shiftBetween(const RoomTemplate& old, const RoomTemplate& fresh);

/// Whether both were read from a map with the same content.
bool isSameReading(const TemplateSource& one, const TemplateSource& other);

/// Carries into `fresh`, as its map gives it, the edits that `old` has had since its import. Returns the parts whose
/// edits could not be carried, such as "tiles" and "layer 'moss'".
std::vector<std::string> carryEdits(RoomTemplate& fresh, const RoomTemplate& old, Point shift);

} // namespace warren
