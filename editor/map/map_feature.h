#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The map page, the live preview, the seed bar, and the `GenerationController` that other features find through
/// `Workbench::service`.
void installMap(Workbench& workbench);

} // namespace warren
