#pragma once

#include "core/model/project.h"

namespace warren {

/// Whether a `Generator` made from one project serves for the other: they differ at most in the seed, the description,
/// export settings, stars and where the graph's nodes are drawn.
bool isSameInput(const Project& a, const Project& b);

} // namespace warren
