#include "core/solver/solve.h"

#include "core/solver/floor_layout.h"
#include "core/solver/search.h"

namespace warren {

Solution solve(const Task& task, const Control& control) {
    constexpr std::uint64_t stepsBetweenReports = 1000;
    Search search(task.plan, task.seed);
    bool isWhole = false;
    while (!isWhole && search.steps() < task.budget && !control.isCancelled()) {
        isWhole = search.runUntil(
            std::min(task.budget, Steps{static_cast<std::uint64_t>(search.steps()) + stepsBetweenReports}));
        if (!isWhole && control.onProgress) {
            control.onProgress({task.floorIndex, search.board().placedCount(), task.graph->rooms.size()});
        }
    }
    return {isWhole, floorLayoutOf(search.board(), task.plan.puzzle, task.graph, task.seed),
            isWhole ? std::vector<std::uint32_t>{} : search.failures()};
}

Steps quickBudget(const Plan& plan) {
    return Steps{1000 + 20 * std::uint64_t{plan.puzzle.graph.roomCount()}};
}

Steps fullBudget(const Plan& plan) {
    return Steps{100'000 + 1000 * std::uint64_t{plan.puzzle.graph.roomCount()}};
}

} // namespace warren
