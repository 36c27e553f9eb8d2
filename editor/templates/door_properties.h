#pragma once

#include "editor/forms/form.h"
#include "editor/templates/board/drawing_board.h"

namespace warren {

/// The door mode, the settings of simple doors, and the doors selected on the board.
void addDoorProperties(Form& form, DrawingBoard& board, QAction* clearDoors);

} // namespace warren
