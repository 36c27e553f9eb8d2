#pragma once

#include "core/layout/layout.h"
#include "core/problems/problem.h"

namespace warren {

/// Faults that need no geometry beyond one template: names used twice, references to nothing, empty sets and floors,
/// and faulty drawings. A fault in something that no floor uses is only a warning.
Problems validate(const Catalogue& catalogue);

} // namespace warren
