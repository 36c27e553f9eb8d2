#pragma once

#include "editor/templates/board/drawing_board.h"

/// What the menus and keys do to the selection on a drawing board. Each is one undo step.
namespace warren {

/// The selected tiles, ready to be moved. With `leaveCopy`, the drawing under them stays as it is.
LiftedTiles liftSelection(const DrawingBoard& board, bool leaveCopy = false);

/// Turns the selected tiles, or else the whole template.
void transformSelection(DrawingBoard& board, Transform transform, const QString& label);
void nudgeSelection(DrawingBoard& board, Point offset);
void deleteSelection(DrawingBoard& board);
void duplicateSelection(DrawingBoard& board);
void selectAllDoors(DrawingBoard& board);

void copySelection(const DrawingBoard& board);
bool canPasteTiles();
/// Centred on a tile of the canvas, or with none where they were copied from. Doors go to the nearest wall.
void pasteTiles(DrawingBoard& board, std::optional<Point> centre);

} // namespace warren
