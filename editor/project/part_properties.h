#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The properties of the project, of sets and of sockets, and where each set, socket and template is used.
void addPartProperties(Workbench& workbench);

} // namespace warren
