#include "core/pipeline/same_input.h"
#include "core/sweep/sweep_summary.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

#include <latch>

namespace warren::test {
namespace {

Project sweptProject() {
    return projectOf({boxTemplate("box", {7, 5})}, "a-b-c");
}

TEST(Sweep, SeedRangesAreReadStrictly) {
    EXPECT_EQ(parseSeedRange("3..12"), (SeedRange{Seed{3}, Seed{12}}));
    EXPECT_EQ(parseSeedRange("7"), (SeedRange{Seed{7}, Seed{7}}));
    for (const char* text : {"", "..", "1..", "-1..2", "2..1", "1...3", "1-3", "1.5", "1..18446744073709551616"}) {
        EXPECT_FALSE(parseSeedRange(text)) << text;
    }
}

TEST(Sweep, RunsArriveInOrderAndAlikeOnAnyNumberOfThreads) {
    const Generator generator(sweptProject());
    for (const unsigned jobs : {1U, 2U, 8U}) {
        std::uint64_t count = 0;
        sweep(generator, {Seed{UINT64_MAX - 99}, Seed{UINT64_MAX}}, jobs, {}, [&](const SeedRun& run) {
            EXPECT_EQ(run.seed, Seed{UINT64_MAX - 99 + count++});
            EXPECT_TRUE(run.outcome.layout.floors == generator.layOut(run.seed).layout.floors);
        });
        EXPECT_EQ(count, 100U);
    }
}

TEST(Sweep, CancellingOrAnExceptionEndsAnEndlessSweep) {
    const Generator generator(sweptProject());
    const SeedRange all{Seed{0}, Seed{UINT64_MAX}};
    std::atomic<bool> cancelled = false;
    sweep(generator, all, 3, {&cancelled}, [&](const SeedRun&) { cancelled = true; });
    EXPECT_THROW(sweep(generator, all, 3, {}, [](const SeedRun&) { throw std::range_error("full"); }),
                 std::range_error);
}

TEST(Sweep, WorkGoesOnWhileARunIsDeliveredAndOnlyWantedFloorsAreKept) {
    const Generator generator(sweptProject());
    std::latch allGenerated(40);
    sweep(
        generator, {Seed{1}, Seed{40}}, 2, {},
        [&](const SeedRun& run) {
            allGenerated.wait();
            EXPECT_EQ(run.outcome.layout.floors.size(), run.seed == Seed{7} ? 1U : 0U);
            EXPECT_EQ(run.survey.templates.size(), 3U);
        },
        [&](const SeedRun& run) {
            allGenerated.count_down();
            return run.seed == Seed{7};
        });
}

TEST(Sweep, TheSummaryCountsFailuresAndRanksTimes) {
    SweepSummary summary;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        summary.add({Seed{seed},
                     {seed % 5 == 0 ? LayoutStatus::NotFound : LayoutStatus::Found},
                     0.1 * static_cast<double>(seed)});
    }
    EXPECT_EQ(summary.failureCount(), 20U);
    EXPECT_EQ(summary.firstFailures().back(), Seed{50});
    EXPECT_NEAR(summary.millisecondsAt(0.5), 5, 0.05);
    EXPECT_NEAR(summary.millisecondsAt(1), 10, 0.05);
}

TEST(SameInput, OnlyTheSeedTheDescriptionAndNodePositionsAreExcused) {
    const Project before = sweptProject();
    Project after = before;
    after.seed = Seed{9};
    after.about = "moved";
    after.floors[0].edit().rooms[1].position = Point{160, 0};
    EXPECT_TRUE(isSameInput(before, after));
    after.floors[0].edit().rooms[1].role = RoomRole::Goal;
    EXPECT_FALSE(isSameInput(before, after));
}

} // namespace
} // namespace warren::test
