#pragma once

#include "core/graph/place.h"
#include "core/planar/embedding.h"

namespace warren::planar {

/// Draws a connected graph as it is embedded, with connections about 1 long and space round each room. Connections
/// cross only where a loop is far too small for what is inside it. `sizes` has each room's width in those units.
/// `spread` is what a way through a fork spans, as a share of its length.
std::vector<Place> unfolded(const Embedding& embedding, const std::vector<float>& sizes, float spread, Random& random);

} // namespace warren::planar
