#pragma once

#include "editor/actions/action_registry.h"

class QMenuBar;
class QToolBar;

namespace warren {

/// The actions menu by menu, with each group together, and otherwise in the order that they were added.
std::vector<const ActionRegistry::Entry*> inMenuOrder(const ActionRegistry& actions);

void fillMenuBar(QMenuBar& bar, const ActionRegistry& actions);
/// Adds the toolbar actions of `page`, or of the window when it is empty.
void fillToolbar(QToolBar& bar, const ActionRegistry& actions, const QString& page);

} // namespace warren
