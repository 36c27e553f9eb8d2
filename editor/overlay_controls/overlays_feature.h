#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The map's overlays and the verdict. It follows the map and the fixtures, and leaves an `OverlaySession` as a
/// service.
void installOverlays(Workbench& workbench);

} // namespace warren
