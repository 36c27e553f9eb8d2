#pragma once

#include "core/layout/layout.h"
#include "core/problems/problem.h"

namespace warren {

/// Warns of templates whose inner walls keep some doors from the others. Such a room spoils only the seeds that lead
/// the party through it, so a designer may never meet it. Pits are let pass: a chasm is drawn on purpose.
Problems partedDoorWarnings(const Catalogue& catalogue);

} // namespace warren
