#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// It must follow the features that add properties.
void installPropertiesPanel(Workbench& workbench);

} // namespace warren
