#pragma once

#include "core/first_person/figures/pen.h"

/// Doors and stairs.
namespace warren::raycast {

void drawLeaf(Pen& pen, Pixel colour);
void drawPortcullis(Pen& pen, Pixel colour);
void drawStairsUp(Pen& pen, Pixel stone);
void drawStairsDown(Pen& pen, Pixel stone);
/// Stands behind the steps down, so that they can be seen from afar.
void drawBanister(Pen& pen, Pixel stone);

} // namespace warren::raycast
