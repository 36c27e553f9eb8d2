#pragma once

#include "editor/templates/board/drawing_board.h"

class QPainter;

namespace warren {

/// Every door position of the board's template that meets `visible`, with sockets, lengths and arrows. The painter's
/// unit is a tile of the canvas.
void paintBoardDoors(QPainter& painter, const DrawingBoard& board, const QRectF& visible);

} // namespace warren
