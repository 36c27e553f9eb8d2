#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The manual, the list of keys, and About.
void addHelpActions(Workbench& workbench, QWidget& window);

} // namespace warren
