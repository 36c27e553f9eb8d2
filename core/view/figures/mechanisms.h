#pragma once

#include "core/view/figures/figures.h"
#include "core/view/figures/pen.h"

/// Plates, item sockets and switches.
namespace warren::raycast {

void drawPlate(Pen& pen, const Drawing& drawing, Pixel stone);
void drawMechanism(Pen& pen, const Drawing& drawing, Pixel stone);

} // namespace warren::raycast
