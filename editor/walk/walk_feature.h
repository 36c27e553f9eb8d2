#pragma once

#include "editor/playtest/playtest_feature.h"

namespace warren {

/// The Walk page and its commands. It plays the game of the playtest, which must be installed first.
void installWalk(Workbench& workbench);

} // namespace warren
