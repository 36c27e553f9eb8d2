#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

/// Applies the theme that the designer last chose.
void applyChosenTheme();
/// Quit, the theme, and the Help menu.
void addWindowActions(Workbench& workbench, QWidget& window);

} // namespace warren
