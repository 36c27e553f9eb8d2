#pragma once

#include "editor/graph/graph_session.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// The context menu for what is selected in the graph.
void fillGraphMenu(QMenu& menu, Workbench& workbench, GraphSession& session);

} // namespace warren
