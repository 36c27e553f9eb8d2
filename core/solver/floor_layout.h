#pragma once

#include "core/solver/board.h"

namespace warren {

/// What is on the board as a layout. The board leaves two things open, which are drawn here: the transform among a
/// variant's equals, and each door's place along the stretch that its two rooms share.
FloorLayout floorLayoutOf(const Board& board, const Puzzle& puzzle, const Shared<Floor>& graph, Seed seed);

} // namespace warren
