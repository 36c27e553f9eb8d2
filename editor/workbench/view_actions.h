#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// Switching pages, and zoom and grid for the current one. It must follow the features that add pages.
void installViewActions(Workbench& workbench);

} // namespace warren
