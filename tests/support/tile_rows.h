#pragma once

#include "core/model/keywords.h"

namespace warren::test {

using Rows = std::vector<std::string>;

/// The inverse of `tilesOf`, so that a failed comparison prints a picture.
inline Rows rowsOf(const Grid<Tile>& tiles) {
    Rows rows(static_cast<std::size_t>(tiles.height()));
    for (const Point tile : tiles.box().points()) {
        rows[static_cast<std::size_t>(tile.y)] += tileCharacters[static_cast<std::size_t>(tiles[tile])];
    }
    return rows;
}

inline std::vector<Box> lineTilesOf(const RoomTemplate& room) {
    std::vector<Box> tiles;
    tiles.reserve(room.doors.lines.size());
    for (const DoorLine& line : room.doors.lines) {
        tiles.push_back(line.tiles());
    }
    return tiles;
}

} // namespace warren::test
