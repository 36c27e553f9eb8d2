#include "editor/drawing/overlays/route_plan.h"

#include "core/play/play_wording.h"
#include "core/playtest/route_moves.h"
#include "editor/drawing/printable.h"

namespace warren {
namespace {

std::vector<Position> cornersOf(const std::vector<Position>& trail) {
    std::vector<Position> corners;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        const bool isStraight = index > 0 && index + 1 < trail.size() &&
                                trail[index - 1].floor == trail[index + 1].floor &&
                                trail[index].at - trail[index - 1].at == trail[index + 1].at - trail[index].at;
        if (!isStraight) {
            corners.push_back(trail[index]);
        }
    }
    return corners;
}

} // namespace

RoutePlan planRoute(const Outcome& outcome, bool wantsFatal, const Control& control) {
    if (!outcome.reach) {
        return {};
    }
    RoutePlan plan{.isFatal = wantsFatal && !outcome.reach->fatal.empty()};
    const Route& route = plan.isFatal ? outcome.reach->fatal : outcome.reach->winning;
    const std::vector<Leg> legs = legsOf(Playtest(outcome.dungeon), route, control);
    plan.steps.resize(route.size());
    for (std::size_t step = 0; step < route.size(); ++step) {
        plan.steps[step].words = capitalised(phraseOf(*outcome.dungeon, route[step].action)) +
                                 (plan.strandsAt(step) ? ". This choice strands the party." : ".");
        if (step < legs.size()) {
            plan.steps[step].corners = cornersOf(legs[step].trail);
        }
    }
    return plan;
}

QString titleOf(Verdict verdict) {
    return capitalised(std::string(keywordOf(verdict)));
}

QString meaningOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Safe:
        return "The goal can be reached whatever the party does.";
    case Verdict::Losable:
        return "The goal can be reached, but some choice strands the party.";
    case Verdict::Unwinnable:
        return "The goal cannot be reached.";
    case Verdict::Unknown:
        break;
    }
    return "The search ran out of budget, so the dungeon may not be safe.";
}

} // namespace warren
