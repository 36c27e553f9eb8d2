#include "core/pipeline/generator.h"

#include "core/diagnose/graph_faults.h"
#include "core/diagnose/validation.h"
#include "core/problems/wording.h"
#include "core/solver/narrowing.h"
#include "core/solver/solve.h"

namespace warren {

struct Generator::Prepared {
    Prepared(Project project, const Registry& registry)
        : kit(std::make_shared<const Catalogue>(std::move(project)), registry), errors(kit.sockets().errors()) {
        for (Problem& problem : validate(*kit.catalogue())) {
            (problem.severity == Severity::Error ? errors : warnings).push_back(std::move(problem));
        }
        for (std::size_t index = 0; errors.empty() && index < kit.project().floors.size(); ++index) {
            const Floor& floor = *kit.project().floors[index];
            Puzzle puzzle(kit, floor);
            errors = graphFaults(floor, puzzle.graph);
            if (const auto room = narrowDomains(puzzle)) {
                errors.push_back({"too_few_doors",
                                  Severity::Error,
                                  fmt::format("No template of room {} has a usable door for each of its connections.",
                                              floor.rooms[*room].id),
                                  {Subject::of(floor.id, floor.rooms[*room].id)}});
            }
            if (errors.empty()) {
                plans.emplace_back(std::move(puzzle), floor.spread);
            }
        }
    }

    Kit kit;
    Problems errors;
    Problems warnings;
    std::deque<Plan> plans;
};

Generator::Generator(Project project, const Registry& registry, const Control&)
    : prepared_(std::make_shared<const Prepared>(std::move(project), registry)) {}

const Project& Generator::project() const {
    return prepared_->kit.project();
}

Problems Generator::warnings() const {
    return prepared_->warnings;
}

Outcome Generator::layOut(Seed seed, const Control& control) const {
    Outcome outcome{LayoutStatus::Found, {prepared_->kit.catalogue(), seed}, prepared_->errors};
    if (!outcome.problems.empty()) {
        outcome.status = LayoutStatus::Impossible;
        return outcome;
    }
    for (std::size_t index = 0; index < prepared_->plans.size(); ++index) {
        const Plan& plan = prepared_->plans[index];
        const Shared<Floor>& floor = project().floors[index];
        Solution solution = solve(
            {plan, floor, derivedSeed(seed, index), control.budget.value_or(fullBudget(plan)), {}, index}, control);
        if (control.isCancelled()) {
            return {LayoutStatus::Cancelled, {prepared_->kit.catalogue(), seed}};
        }
        if (!solution.isWhole) {
            outcome.status = LayoutStatus::NotFound;
            outcome.problems.push_back({"not_found",
                                        Severity::Error,
                                        fmt::format("No layout of floor {} was found.", floor->id),
                                        {Subject::of(floor->id)}});
        }
        outcome.layout.floors.push_back(std::move(solution.layout));
    }
    return outcome;
}

} // namespace warren
