#pragma once

#include "core/sweep/histogram.h"
#include "core/sweep/sweep.h"

#include <map>

namespace warren {

struct TemplateUse {
    TemplateId id;
    /// Rooms and corridors made from it, and seeds that have any.
    std::uint64_t rooms = 0;
    std::uint64_t seeds = 0;
};

struct FixtureRate {
    FloorId floor;
    StockingTarget target;
    StockingTally tally;

    double real() const { return shareOf(tally.placed, tally.outOf); }
    /// By more than chance explains, so the floor lacks places for them.
    bool fallsShort() const;
};

/// The totals of a sweep, in memory that does not grow with the number of seeds. Times apart, they are counts and
/// sums, so those of two ranges add up to those of both.
class SweepSummary {
public:
    static constexpr std::size_t failuresKept = 10;

    SweepSummary() = default;
    explicit SweepSummary(const Project& project);

    /// The run must be of that project.
    void add(const SeedRun& run);

    std::uint64_t seedCount() const { return seedCount_; }
    std::uint64_t failureCount() const { return countOf(SeedResult::Failed); }
    std::uint64_t laidOutCount() const { return seedCount_ - failureCount(); }
    const std::vector<Seed>& firstFailures() const { return firstFailures_; }
    /// Why the first of them failed.
    const Problems& firstProblems() const { return firstProblems_; }
    std::uint64_t countOf(SeedResult result) const { return results_[static_cast<std::size_t>(result)]; }
    /// Those with a verdict other than safe.
    std::uint64_t unsafeCount() const;
    /// The first seeds whose verdict is not safe, and why the first of them is not.
    const std::vector<Seed>& firstUnsafe() const { return firstUnsafe_; }
    const Problems& firstUnsafeProblems() const { return firstUnsafeProblems_; }
    /// The layout time that this share of the seeds stayed within, good to 1%.
    double millisecondsAt(double share) const;

    const Histogram& histogramOf(Measure measure) const { return histograms_[measure]; }
    /// In the project's order.
    const std::vector<TemplateUse>& templates() const { return templates_; }
    /// Rooms and corridors, over all seeds.
    std::uint64_t roomCount() const { return roomCount_; }
    /// In the order of `stockingTargetsOf`.
    const std::vector<FixtureRate>& fixtures() const { return fixtures_; }

private:
    void addSurvey(const SeedSurvey& survey);

    std::uint64_t seedCount_ = 0;
    std::vector<Seed> firstFailures_;
    Problems firstProblems_;
    std::array<std::uint64_t, allSeedResults.size()> results_{};
    std::vector<Seed> firstUnsafe_;
    Problems firstUnsafeProblems_;
    /// Seeds by their time, rounded.
    std::map<double, std::uint64_t> times_;
    PerMeasure<Histogram> histograms_;
    std::vector<TemplateUse> templates_;
    /// For each template, `seedCount_` when a seed last used it.
    std::vector<std::uint64_t> lastUses_;
    std::uint64_t roomCount_ = 0;
    std::vector<FixtureRate> fixtures_;
};

} // namespace warren
