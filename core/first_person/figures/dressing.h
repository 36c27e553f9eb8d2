#pragma once

#include "core/first_person/figures/figures.h"
#include "core/first_person/figures/pen.h"

/// What hangs on a wall only to be looked at.
namespace warren::raycast {

void drawDressing(Pen& pen, const Drawing& drawing, Pixel stone);

} // namespace warren::raycast
