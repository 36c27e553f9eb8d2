#pragma once

#include "core/first_person/figures/pen.h"

/// Items, the chests that hold them, and the goal.
namespace warren::raycast {

/// Keys differ in their bow as well as their colour.
void drawKey(Pen& pen, int variant, Pixel colour);
void drawGem(Pen& pen, Pixel colour);
void drawCrate(Pen& pen, Pixel colour);
void drawGoal(Pen& pen, Pixel stone);
void drawChest(Pen& pen, bool isEmptied);

} // namespace warren::raycast
