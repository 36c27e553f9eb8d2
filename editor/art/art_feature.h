#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The Art page, tilesets and themes, and the map's switch between schematic and art.
void installArt(Workbench& workbench);

} // namespace warren
