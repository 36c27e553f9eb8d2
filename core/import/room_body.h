#pragma once

#include "core/import/wall_choice.h"
#include "core/model/room_template.h"

namespace warren {

struct RoomBody {
    /// As large as the masks that it came from. Its outline is wall, and it has no thin parts, pinches or islands.
    Grid<Tile> tiles;
    /// Tiles of the outline that were open, and are now wall.
    CellMask closed;
    /// Painted cells that are no part of the room.
    int cellsLeftOut = 0;
    /// Props that stand on what would otherwise be floor.
    int props = 0;
};

RoomBody bodyOf(const LevelCells& cells, const WallChoice& choice);

/// The runs of closed tiles that have one of the map's `walls` at each end, and are narrow enough to be doorways.
std::vector<Box> gapsIn(const RoomBody& body, const CellMask& walls);

} // namespace warren
