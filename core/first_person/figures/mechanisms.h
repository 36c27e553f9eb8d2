#pragma once

#include "core/first_person/figures/figures.h"
#include "core/first_person/figures/pen.h"

/// Plates, item sockets and switches.
namespace warren::raycast {

void drawPlate(Pen& pen, const Drawing& drawing, Pixel stone);
void drawMechanism(Pen& pen, const Drawing& drawing, Pixel stone);

} // namespace warren::raycast
