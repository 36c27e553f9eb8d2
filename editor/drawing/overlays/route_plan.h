#pragma once

#include "core/pipeline/generator.h"
#include "core/playtest/playtest.h"

#include <QString>

namespace warren {

/// A route of the checker's, in words and on the tiles.
struct RoutePlan {
    struct Step {
        /// A whole sentence.
        QString words;
        /// Where the walk begins, turns, takes stairs and ends.
        std::vector<Position> corners;
    };

    /// Then the last step is the one that strands the party.
    bool isFatal = false;
    std::vector<Step> steps;

    bool strandsAt(std::size_t step) const { return isFatal && step + 1 == steps.size(); }
};

/// The fatal route if there is one and it is wanted, or else the winning one; with neither it has no steps.
/// It walks every tile of the way, so keep it off the GUI thread.
RoutePlan planRoute(const Outcome& outcome, bool wantsFatal = true, const Control& control = {});

/// "Safe", and a sentence on what that means.
QString titleOf(Verdict verdict);
QString meaningOf(Verdict verdict);

} // namespace warren
