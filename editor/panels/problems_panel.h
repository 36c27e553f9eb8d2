#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// The live list of problems. Choosing a row selects its culprits.
void installProblemsPanel(Workbench& workbench);

} // namespace warren
