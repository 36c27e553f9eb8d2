#pragma once

#include "core/solver/attempt.h"

#include <list>
#include <mutex>

namespace warren {

/// Runs attempts until one makes the floor whole. Their steps count as if they ran one after another, and the earliest
/// whole one wins, so neither the result nor the budget that it needs depends on how many threads took part.
class Search {
public:
    /// `floorIndex` is for progress reports.
    Search(const Plan& plan, Seed seed, std::size_t floorIndex, const Control& control)
        : plan_(plan), seed_(seed), floorIndex_(floorIndex), control_(control), first_(plan, seed, 0) {}

    const Plan& plan() const { return plan_; }
    Seed seed() const { return seed_; }

    /// Goes on until this many steps are spent in all. Null if no attempt was whole by then.
    const Board* run(Steps budget);

    struct Defeat {
        /// The board that had most rooms when its attempt ended.
        Board fullest;
        /// How often each room found no free place.
        std::vector<std::uint32_t> failures;
    };
    /// After a run that gave null.
    Defeat defeat();

private:
    /// An attempt that has not been counted yet, because it or an earlier one is still going.
    struct Entry {
        std::uint32_t number = 0;
        /// Null for the first attempt, and until a thread starts it.
        std::unique_ptr<Attempt> made;
        Attempt::State state = Attempt::State::Going;
        /// As of the end of its last turn.
        std::uint64_t steps = 0;
        bool isRunning = false;
    };
    struct Turn {
        Entry* entry = nullptr;
        std::uint64_t steps = 0;
    };

    Attempt& attemptOf(Entry& entry);
    /// Returns whether it stopped only because `stepsAtMost` were taken.
    bool work(std::uint64_t stepsAtMost, bool reports);
    Turn nextTurn();
    void remember(const Attempt& attempt);

    const Plan& plan_;
    Seed seed_;
    std::size_t floorIndex_;
    const Control& control_;
    /// Most floors need no more than its first turn, and so no heap and no lock.
    Attempt first_;

    std::mutex mutex_;
    std::list<Entry> entries_;
    std::uint32_t nextNumber_ = 0;
    std::uint64_t budget_ = 0;
    /// By the attempts that were given up and have left `entries_`.
    std::uint64_t spent_ = 0;
    bool isHard_ = false;
    std::unique_ptr<Defeat> defeat_;
};

/// Enough for nearly every seed of a floor that can be built, and spent in milliseconds on a small one.
Steps quickBudget(const Plan& plan);
/// Where the search gives up by default.
Steps fullBudget(const Plan& plan);

} // namespace warren
