#include "core/sweep/sweep_summary.h"

#include <cmath>

namespace warren {

void SweepSummary::add(const SeedRun& run) {
    ++seedCount_;
    int exponent = 0;
    const double fraction = std::frexp(run.layoutMilliseconds, &exponent);
    ++times_[std::ldexp(std::round(fraction * 256) / 256, exponent)];
    if (const auto& reach = run.outcome.reach) {
        ++verdicts_[static_cast<std::size_t>(reach->verdict)];
        if (reach->verdict != Verdict::Safe && firstUnsafe_.size() < failuresKept) {
            firstUnsafeProblems_ = firstUnsafe_.empty() ? reach->problems : firstUnsafeProblems_;
            firstUnsafe_.push_back(run.seed);
        }
    }
    if (run.outcome.status == LayoutStatus::Found) {
        return;
    }
    if (++failureCount_ == 1) {
        firstProblems_ = run.outcome.problems;
    }
    if (firstFailures_.size() < failuresKept) {
        firstFailures_.push_back(run.seed);
    }
}

double SweepSummary::millisecondsAt(double share) const {
    std::uint64_t within = 0;
    for (const auto& [milliseconds, count] : times_) {
        within += count;
        if (static_cast<double>(within) >= share * static_cast<double>(seedCount_)) {
            return milliseconds;
        }
    }
    return 0;
}

} // namespace warren
