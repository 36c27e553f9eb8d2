#pragma once

#include "editor/fixtures/fixture_selection.h"
#include "editor/map/map_canvas.h"
#include "editor/overlay_controls/overlay_session.h"

namespace warren {

/// Paints the overlays on a map, explains what is hovered, opens badges, and pins a fixture that is dragged.
void addMapOverlays(MapCanvas& canvas, const OverlaySession& session, FixtureSelection& selection);

} // namespace warren
