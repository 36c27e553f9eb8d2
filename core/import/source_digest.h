#pragma once

#include "core/model/room_template.h"

#include <string>
#include <vector>

/// A source's digest is its map's checksum, then one for each part that the map gave. They tell the designer's edits
/// from the map's.
namespace warren {

struct PartSum {
    std::string key;
    std::string sum;
};
using PartSums = std::vector<PartSum>;

std::string checksumOf(const std::string& text);

/// Layers may share a name, but not a key.
std::vector<std::string> layerKeysOf(const RoomTemplate& room);
std::string fieldKeyOf(const std::string& name);
/// As the room is now. The layers come in their order.
PartSums partSumsOf(const RoomTemplate& room);
/// Empty for a part that is not there.
std::string sumIn(const PartSums& sums, const std::string& key);

/// Notes in its source that the room is just what its map gave, with tile (0, 0) at the map's cell `origin`.
void recordParts(RoomTemplate& room, Point origin);
/// With no record, everything in the template counts as the designer's.
PartSums recordedSumsOf(const RoomTemplate& room);
std::optional<Point> recordedOriginOf(const RoomTemplate& room);
/// Whether its map last gave it no doors of its own.
bool hadSimpleDoors(const RoomTemplate& room);

/// Whether both were read from a map with the same content.
bool isSameReading(const TemplateSource& one, const TemplateSource& other);

} // namespace warren
