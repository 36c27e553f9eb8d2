#pragma once

#include "editor/forms/form.h"
#include "editor/templates/board/drawing_board.h"

namespace warren {

/// The properties of the selected templates: name, doors, weight, transforms, sets and custom fields.
Form* makeTemplateProperties(DrawingBoard& board, QAction* clearDoors);

} // namespace warren
