#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The project panel, the Project menu, and the properties of the project, its sets and its sockets.
void installProject(Workbench& workbench);

} // namespace warren
