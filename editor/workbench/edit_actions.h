#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// Undo, redo, and the commands that go to whichever `EditTarget` has focus.
void installEditActions(Workbench& workbench);
/// Switching pages, and zoom and grid for the current one. It must follow the features that add pages.
void installCanvasActions(Workbench& workbench);

} // namespace warren
