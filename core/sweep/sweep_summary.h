#pragma once

#include "core/sweep/sweep.h"

#include <map>

namespace warren {

/// The totals of a sweep, in memory that does not grow with the number of seeds.
class SweepSummary {
public:
    static constexpr std::size_t failuresKept = 10;

    void add(const SeedRun& run);

    std::uint64_t seedCount() const { return seedCount_; }
    std::uint64_t failureCount() const { return failureCount_; }
    const std::vector<Seed>& firstFailures() const { return firstFailures_; }
    /// Why the first of them failed.
    const Problems& firstProblems() const { return firstProblems_; }
    std::uint64_t countOf(Verdict verdict) const { return verdicts_[static_cast<std::size_t>(verdict)]; }
    /// The first seeds whose verdict is not safe, and why the first of them is not.
    const std::vector<Seed>& firstUnsafe() const { return firstUnsafe_; }
    const Problems& firstUnsafeProblems() const { return firstUnsafeProblems_; }
    /// The layout time that this share of the seeds stayed within, good to 1%.
    double millisecondsAt(double share) const;

private:
    std::uint64_t seedCount_ = 0;
    std::uint64_t failureCount_ = 0;
    std::vector<Seed> firstFailures_;
    Problems firstProblems_;
    std::array<std::uint64_t, keywords<Verdict>.size()> verdicts_{};
    std::vector<Seed> firstUnsafe_;
    Problems firstUnsafeProblems_;
    /// Seeds by their time, rounded.
    std::map<double, std::uint64_t> times_;
};

} // namespace warren
