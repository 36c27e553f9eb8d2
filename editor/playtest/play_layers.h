#pragma once

#include "core/playtest/playtest.h"
#include "editor/drawing/map_layers.h"

namespace warren {

/// The whole of the party's floor as the player knows it. `party` is the middle of its token, in tiles.
/// The playtest must outlive the layer.
MapLayer playLayer(const Playtest& playtest, bool hasFog, QPointF party);

} // namespace warren
