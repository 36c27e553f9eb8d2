#pragma once

#include "editor/overlay_controls/overlay_session.h"

namespace warren {

/// The verdict of the project as it is now. A click shows why.
QWidget* makeVerdictButton(Workbench& workbench, const GenerationController& controller, OverlaySession& session);
/// Steps through the route, with each step in words. It shows while the route overlay is on.
QWidget* makeRouteBar(Workbench& workbench, OverlaySession& session);
/// The menu of overlays, and the legend.
QWidget* makeLegendBar(Workbench& workbench, const OverlaySession& session);

} // namespace warren
