#pragma once

#include "core/extension/registry.h"
#include "core/layout/control.h"
#include "core/problems/problem.h"

namespace warren {

struct Fix {
    /// What it does, for a menu and the undo history: "Let 'east_west' rotate".
    std::string label;
    Project project;
};

/// Edits that mend `problem`, the least drastic first. Each has been tried with the project's seed: the problem went
/// and no new error came, or for a verdict the dungeon came out safe. That means generating several times, so call it
/// on a worker. Cancelling gives none.
std::vector<Fix> fixesFor(const Project& project, const Problem& problem, const Registry& registry = {},
                          const Control& control = {});

} // namespace warren
