#pragma once

#include "core/first_person/figures/pen.h"

/// One that walks and one that flies.
namespace warren::raycast {

void drawSkeleton(Pen& pen);
void drawBat(Pen& pen);

} // namespace warren::raycast
