#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The graph page with its tools and actions, and the properties of floors, rooms and connections.
void installGraph(Workbench& workbench);

} // namespace warren
