#pragma once

#include "editor/generation/generation_controller.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// Pinning and rerolling the rooms that are selected on the map.
void addSteeringActions(Workbench& workbench, GenerationController& controller);

} // namespace warren
