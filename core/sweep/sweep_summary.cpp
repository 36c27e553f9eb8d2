#include "core/sweep/sweep_summary.h"

#include <cmath>
#include <utility>

namespace warren {

bool FixtureRate::fallsShort() const {
    // Four standard errors, and a little more for the few of a short sweep. A count is not left to chance.
    const auto trials = static_cast<double>(tally.outOf);
    const double expected = target.configured * trials;
    const double slack = isRate(target.what) ? 4 * std::sqrt(expected * (1 - target.configured)) + 1 : 0;
    return static_cast<double>(tally.placed) < expected - slack;
}

SweepSummary::SweepSummary(const Project& project) : lastUses_(project.templates.size()) {
    for (const auto& drawn : project.templates) {
        templates_.push_back({drawn->id});
    }
    for (const StockingTarget& target : stockingTargetsOf(project)) {
        fixtures_.push_back({project.floors[target.floor]->id, target});
    }
}

void SweepSummary::add(const SeedRun& run) {
    ++seedCount_;
    ++results_[static_cast<std::size_t>(resultOf(run.outcome))];
    addSurvey(run.survey);
    int exponent = 0;
    const double fraction = std::frexp(run.layoutMilliseconds, &exponent);
    ++times_[std::ldexp(std::round(fraction * 256) / 256, exponent)];
    if (const auto& reach = run.outcome.reach) {
        if (reach->verdict != Verdict::Safe && firstUnsafe_.size() < failuresKept) {
            firstUnsafeProblems_ = firstUnsafe_.empty() ? reach->problems : firstUnsafeProblems_;
            firstUnsafe_.push_back(run.seed);
        }
    }
    if (run.outcome.status == LayoutStatus::Found) {
        return;
    }
    if (firstFailures_.empty()) {
        firstProblems_ = run.outcome.problems;
    }
    if (firstFailures_.size() < failuresKept) {
        firstFailures_.push_back(run.seed);
    }
}

void SweepSummary::addSurvey(const SeedSurvey& survey) {
    for (const Measure measure : allMeasures) {
        if (const auto& value = survey.measures[measure]) {
            histograms_[measure].add(*value);
        }
    }
    roomCount_ += survey.templates.size();
    for (const std::uint32_t used : survey.templates) {
        TemplateUse& use = templates_.at(used);
        ++use.rooms;
        use.seeds += std::exchange(lastUses_[used], seedCount_) != seedCount_ ? 1U : 0U;
    }
    for (std::size_t target = 0; target < survey.stocking.size(); ++target) {
        StockingTally& tally = fixtures_.at(target).tally;
        tally.placed += survey.stocking[target].placed;
        tally.outOf += survey.stocking[target].outOf;
    }
}

std::uint64_t SweepSummary::unsafeCount() const {
    return countOf(SeedResult::Losable) + countOf(SeedResult::Unwinnable) + countOf(SeedResult::Unknown);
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
