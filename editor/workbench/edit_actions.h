#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// Undo, redo, and the commands that go to whichever `EditTarget` has focus.
void installEditActions(Workbench& workbench);

} // namespace warren
