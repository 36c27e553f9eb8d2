#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// Plugs every feature into the workbench. Pages, panels and menu entries keep this order.
void installFeatures(Workbench& workbench);

} // namespace warren
