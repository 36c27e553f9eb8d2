#pragma once

#include "core/model/project.h"
#include "core/problems/problem.h"

namespace warren {

/// What is wrong with starts, goals, keys and fixtures on every seed. What is only unfinished is a warning.
Problems fixtureFaults(const Project& project);

} // namespace warren
