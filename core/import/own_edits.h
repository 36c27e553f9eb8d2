#pragma once

#include "core/model/room_template.h"

#include <string>
#include <vector>

/// Tells the designer's edits from a map's. A source's digest is the map's checksum, then one for each part that it
/// gave.
namespace warren {

std::string checksumOf(const std::string& text);

/// Notes in its source that the room is just what its map gave.
void recordParts(RoomTemplate& room);

/// Whether both were read from a map with the same content.
bool isSameReading(const TemplateSource& one, const TemplateSource& other);

/// Carries into `fresh`, as its map gives it, the edits that `old` has had since its import. Returns the parts whose
/// edits could not be carried, such as "tiles" and "layer 'moss'".
std::vector<std::string> carryEdits(RoomTemplate& fresh, const RoomTemplate& old);

} // namespace warren
