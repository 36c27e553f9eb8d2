#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// One search box over the window, for commands and for the parts of the project.
void installPalette(Workbench& workbench);

} // namespace warren
