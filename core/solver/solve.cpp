#include "core/solver/solve.h"

#include "core/solver/attempt.h"
#include "core/solver/floor_layout.h"

namespace warren {
namespace {

constexpr std::uint64_t stepsBetweenReports = 500;

/// Runs attempts in turn until one makes the floor whole or the budget is spent.
class Solver {
public:
    Solver(const Task& task, const Control& control)
        : task_(task), control_(control), stepsLeft_(static_cast<std::uint64_t>(task.budget)) {}

    Solution solve() {
        for (std::uint32_t number = 0;; ++number) {
            Attempt attempt(task_.plan, task_.seed, number);
            const Attempt::State state = finish(attempt);
            if (state == Attempt::State::Whole) {
                return {true, task_.rerolls.empty() ? layoutOf(attempt.board()) : layoutOf(rerolled(attempt.board()))};
            }
            remember(attempt);
            if (state == Attempt::State::Going) {
                return {false, layoutOf(*fullest_), std::move(failures_)};
            }
        }
    }

private:
    Attempt::State finish(Attempt& attempt) {
        Attempt::State state = Attempt::State::Going;
        while (state == Attempt::State::Going && stepsLeft_ > 0 && !control_.isCancelled()) {
            const std::uint64_t before = attempt.steps();
            state = attempt.run(std::min(stepsLeft_, stepsBetweenReports));
            const std::uint64_t taken = attempt.steps() - before;
            stepsLeft_ -= taken;
            unreported_ += taken;
            if (unreported_ >= stepsBetweenReports && control_.onProgress) {
                unreported_ = 0;
                control_.onProgress({task_.floorIndex, attempt.board().placedCount(), task_.graph->rooms.size()});
            }
        }
        return state;
    }

    void remember(const Attempt& attempt) {
        failures_.resize(task_.graph->rooms.size());
        for (std::uint32_t room = 0; room < failures_.size(); ++room) {
            failures_[room] += attempt.failuresOf(room);
        }
        if (!fullest_ || attempt.board().placedCount() > fullest_->placedCount()) {
            fullest_ = attempt.board();
        }
    }

    Board rerolled(Board board) const {
        constexpr std::uint32_t mostAttempts = 30;
        constexpr std::uint32_t mostRefusals = 300;
        for (std::size_t index = 0; index < task_.rerolls.size(); ++index) {
            const Seed seed = derivedSeed(derivedSeed(task_.seed, "reroll"), index);
            std::uint32_t refusals = 0;
            for (std::uint32_t number = 0; number < mostAttempts + refusals && !control_.isCancelled(); ++number) {
                Attempt attempt(task_.plan, seed, number, board, task_.rerolls[index]);
                if (attempt.run(UINT32_MAX) != Attempt::State::Whole) {
                    continue;
                }
                if (!isAllowed(attempt.board(), index)) {
                    refusals = std::min(refusals + 1, mostRefusals);
                } else if (differ(attempt.board(), board, task_.rerolls[index])) {
                    board = attempt.board();
                    break;
                }
            }
        }
        return board;
    }

    bool isAllowed(const Board& board, std::size_t reroll) const {
        return !task_.mayTake || std::ranges::all_of(task_.rerolls[reroll], [&](std::uint32_t room) {
            return task_.mayTake(reroll, room, board[room].variant->templateIndex);
        });
    }

    static bool differ(const Board& a, const Board& b, const std::vector<std::uint32_t>& rooms) {
        return std::ranges::any_of(
            rooms, [&](std::uint32_t room) { return a[room].variant != b[room].variant || a[room].at != b[room].at; });
    }

    FloorLayout layoutOf(const Board& board) const {
        return floorLayoutOf(board, task_.plan.puzzle, task_.graph, task_.seed);
    }

    const Task& task_;
    const Control& control_;
    std::uint64_t stepsLeft_;
    std::uint64_t unreported_ = 0;
    std::optional<Board> fullest_;
    std::vector<std::uint32_t> failures_;
};

} // namespace

Solution solve(const Task& task, const Control& control) {
    return Solver(task, control).solve();
}

Steps quickBudget(const Plan& plan) {
    return Steps{1000 + 20 * std::uint64_t{plan.puzzle.graph.roomCount()}};
}

Steps fullBudget(const Plan& plan) {
    return Steps{100'000 + 1500 * std::uint64_t{std::min(plan.puzzle.graph.roomCount(), 1000U)}};
}

} // namespace warren
