#pragma once

#include "core/playtest/playtest.h"
#include "editor/drawing/art_view.h"

namespace warren {

/// The whole of the party's floor as the player knows it. `party` is the middle of its token, in tiles.
/// `art` is the view of that floor, or null for the schematic. It and the playtest must outlive the layer.
MapLayer playLayer(const Playtest& playtest, bool hasFog, QPointF party, ArtView* art = nullptr);

} // namespace warren
