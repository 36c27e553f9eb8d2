#include "core/pipeline/generator.h"
#include "core/stock/build_dungeon.h"

namespace warren {

std::shared_ptr<TerrainCache> Generator::newTerrainCache() {
    return std::make_shared<TerrainCache>();
}

Outcome Generator::generate(Seed seed, const Control& control) const {
    return stockAndCheck(layOut(seed, control), control);
}

Outcome Generator::stockAndCheck(Outcome outcome, const Control& control) const {
    if (outcome.status != LayoutStatus::Found) {
        return outcome;
    }
    outcome.dungeon =
        std::make_shared<const Dungeon>(buildDungeon(outcome.layout, terrains_, control, outcome.problems));
    if (outcome.dungeon->isPlayable()) {
        outcome.reach = checkReach(*outcome.dungeon, control);
    }
    return control.isCancelled() ? Outcome{LayoutStatus::Cancelled, {outcome.layout.catalogue, outcome.layout.seed}}
                                 : std::move(outcome);
}

Problems Outcome::allProblems() const {
    Problems all = problems;
    if (reach) {
        all.insert(all.end(), reach->problems.begin(), reach->problems.end());
    }
    return all;
}

} // namespace warren
