#include "core/solver/search.h"

#include <future>

namespace warren {
namespace {

/// Between one look at the other threads, the progress and the wish to cancel, and the next.
constexpr std::uint64_t stepsPerTurn = 500;

} // namespace

const Board* Search::run(Steps budget) {
    budget_ = static_cast<std::uint64_t>(budget);
    if (nextNumber_ == 0) {
        const Attempt::State state = first_.run(control_.isCancelled() ? 0 : std::min(budget_, stepsPerTurn));
        if (state == Attempt::State::Whole) {
            return &first_.board();
        }
        entries_.push_back({nextNumber_++, nullptr, state, first_.steps()});
    }
    // Starting a thread takes as long as an easy floor does.
    const std::uint64_t stepsAlone = 1000 + 4 * std::uint64_t{plan_.puzzle.graph.roomCount()};
    isHard_ = isHard_ || work(control_.threads > 1 ? stepsAlone : UINT64_MAX, true);
    if (isHard_) {
        std::vector<std::future<bool>> others;
        for (unsigned thread = 1; thread < control_.threads; ++thread) {
            others.push_back(std::async(std::launch::async, &Search::work, this, UINT64_MAX, false));
        }
        work(UINT64_MAX, true);
        for (std::future<bool>& other : others) {
            other.get();
        }
    }
    const bool isWhole = !entries_.empty() && entries_.front().state == Attempt::State::Whole &&
                         spent_ + entries_.front().steps <= budget_;
    return isWhole ? &attemptOf(entries_.front()).board() : nullptr;
}

Attempt& Search::attemptOf(Entry& entry) {
    if (entry.number > 0 && !entry.made) {
        entry.made = std::make_unique<Attempt>(plan_, seed_, entry.number);
    }
    return entry.made ? *entry.made : first_;
}

bool Search::work(std::uint64_t stepsAtMost, bool reports) {
    std::uint64_t taken = 0;
    std::uint64_t reportedAt = 0;
    std::unique_lock lock(mutex_);
    for (Turn turn = nextTurn(); turn.entry != nullptr; turn = nextTurn()) {
        if (taken >= stepsAtMost) {
            return true;
        }
        Entry& entry = *turn.entry;
        entry.isRunning = true;
        lock.unlock();
        Attempt& attempt = attemptOf(entry);
        const Attempt::State state = attempt.run(turn.steps);
        taken += attempt.steps() - entry.steps;
        if (reports && control_.onProgress && taken >= reportedAt + stepsPerTurn) {
            reportedAt = taken;
            control_.onProgress({floorIndex_, attempt.board().placedCount(), plan_.puzzle.graph.roomCount()});
        }
        lock.lock();
        entry.state = state;
        entry.steps = attempt.steps();
        entry.isRunning = false;
    }
    return false;
}

/// The earliest attempt that no thread has and that could still count. Steps only grow, so once there is none, there
/// never will be within this budget.
Search::Turn Search::nextTurn() {
    while (!entries_.empty() && entries_.front().state == Attempt::State::GivenUp &&
           spent_ + entries_.front().steps <= budget_) {
        remember(attemptOf(entries_.front()));
        spent_ += entries_.front().steps;
        entries_.pop_front();
    }
    std::uint64_t spent = spent_;
    for (auto entry = entries_.begin(); spent < budget_ && !control_.isCancelled(); ++entry) {
        if (entry == entries_.end()) {
            entry = entries_.insert(entry, {nextNumber_++});
        }
        spent += entry->steps;
        if (entry->state == Attempt::State::Whole) {
            break;
        }
        if (entry->state == Attempt::State::Going && !entry->isRunning && spent < budget_) {
            return {&*entry, std::min(budget_ - spent, stepsPerTurn)};
        }
    }
    return {};
}

void Search::remember(const Attempt& attempt) {
    if (!defeat_) {
        defeat_ = std::make_unique<Defeat>(
            Defeat{attempt.board(), std::vector<std::uint32_t>(plan_.puzzle.graph.roomCount())});
    } else if (attempt.board().placedCount() > defeat_->fullest.placedCount()) {
        defeat_->fullest = attempt.board();
    }
    for (std::uint32_t room = 0; room < defeat_->failures.size(); ++room) {
        defeat_->failures[room] += attempt.failuresOf(room);
    }
}

Search::Defeat Search::defeat() {
    if (!entries_.empty() && (spent_ < budget_ || !defeat_)) {
        // Another thread may have run the last attempt further than one alone would have.
        Entry& last = entries_.front();
        if (spent_ + last.steps > budget_ && !control_.isCancelled()) {
            last.made.reset();
            attemptOf(last).run(budget_ - spent_);
        }
        remember(attemptOf(last));
    }
    return std::move(*defeat_);
}

Steps quickBudget(const Plan& plan) {
    return Steps{1000 + 20 * std::uint64_t{plan.puzzle.graph.roomCount()}};
}

Steps fullBudget(const Plan& plan) {
    return Steps{100'000 + 1500 * std::uint64_t{std::min(plan.puzzle.graph.roomCount(), 1000U)}};
}

} // namespace warren
