#include "core/pipeline/generator.h"

#include "core/diagnose/never_used.h"
#include "core/diagnose/parted_doors.h"
#include "core/diagnose/validation.h"
#include "core/pipeline/floor_builder.h"
#include "core/steer/extra_rooms.h"
#include "core/stock/build_dungeon.h"

namespace warren {

struct Generator::Prepared {
    Prepared(Project project, Registry plugins)
        : registry(std::move(plugins)), kit(std::make_shared<const Catalogue>(std::move(project)), registry),
          errors(kit.sockets().errors()) {
        for (Problem& problem : validate(*kit.catalogue())) {
            (problem.severity == Severity::Error ? errors : warnings).push_back(std::move(problem));
        }
        for (std::size_t index = 0; errors.empty() && index < kit.project().floors.size(); ++index) {
            floors.emplace_back(kit, registry, kit.project(), index);
        }
    }

    Registry registry;
    Kit kit;
    Problems errors;
    Problems warnings;
    /// None when there are errors.
    std::deque<FloorBuilder> floors;
    std::shared_ptr<TerrainCache> terrains = std::make_shared<TerrainCache>();
};

Generator::Generator(Project project, const Registry& registry)
    : prepared_(std::make_shared<const Prepared>(std::move(project), registry)) {}

const Project& Generator::project() const {
    return prepared_->kit.project();
}

Problems Generator::warnings() const {
    Problems warnings = prepared_->warnings;
    if (!prepared_->errors.empty()) {
        return warnings;
    }
    std::vector<Floor> floors;
    for (std::size_t index = 0; index < prepared_->floors.size(); ++index) {
        std::ranges::move(prepared_->floors[index].warnings(), std::back_inserter(warnings));
        floors.push_back(withEveryExtraRoom(*project().floors[index]));
    }
    std::ranges::move(neverUsedWarnings(prepared_->kit, std::move(floors)), std::back_inserter(warnings));
    std::ranges::move(partedDoorWarnings(*prepared_->kit.catalogue()), std::back_inserter(warnings));
    return warnings;
}

Outcome Generator::layOut(Seed seed, const Control& control) const {
    Outcome outcome{LayoutStatus::Found, {prepared_->kit.catalogue(), seed}};
    Problems proofs = prepared_->errors;
    for (const FloorBuilder& builder : prepared_->floors) {
        FloorOutcome floor = builder.layOut(seed, control);
        if (floor.status == LayoutStatus::Cancelled) {
            return {LayoutStatus::Cancelled, {prepared_->kit.catalogue(), seed}};
        }
        std::ranges::move(floor.problems, std::back_inserter(floor.layout ? outcome.problems : proofs));
        if (floor.layout) {
            outcome.layout.floors.push_back(std::move(*floor.layout));
            outcome.status = floor.status == LayoutStatus::NotFound ? floor.status : outcome.status;
        }
    }
    if (!proofs.empty()) {
        return {LayoutStatus::Impossible, {prepared_->kit.catalogue(), seed}, std::move(proofs)};
    }
    return outcome;
}

Outcome Generator::generate(Seed seed, const Control& control) const {
    return stockAndCheck(layOut(seed, control), control);
}

Outcome Generator::stockAndCheck(Outcome outcome, const Control& control) const {
    if (outcome.status != LayoutStatus::Found) {
        return outcome;
    }
    outcome.dungeon =
        std::make_shared<const Dungeon>(buildDungeon(outcome.layout, prepared_->terrains, control, outcome.problems));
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
