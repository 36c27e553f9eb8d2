#pragma once

#include "core/first_person/figures/figures.h"

namespace warren::raycast {

/// Walls and floors have this many variants. The higher ones are worn, and should be rarer.
inline constexpr int stoneVariants = 8;

Pixel dressedStoneOf(Stone stone);

Picture wallPicture(Stone stone, int variant);
Picture pitWallPicture(Stone stone);
Picture floorPicture(Stone stone, int variant);
/// Variant 1 has a beam.
Picture ceilingPicture(Stone stone, int variant);
Picture pitBottomPicture(Stone stone, int variant);
/// An arch, inlaid with `colour` unless that is 0.
Picture framePicture(Stone stone, int parts, Pixel colour);

} // namespace warren::raycast
