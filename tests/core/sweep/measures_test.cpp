#include "core/playtest/route_moves.h"
#include "core/sweep/route_walk.h"
#include "core/sweep/seed_list.h"
#include "core/sweep/sweep_summary.h"
#include "core/sweep/sweep_wording.h"
#include "tests/core/play/puzzles.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

SweepSummary summaryOfSeeds(const Project& project, std::uint64_t count) {
    SweepSummary summary(project);
    sweep(Generator(project), {Seed{1}, Seed{count}}, 1, {}, [&](const SeedRun& run) { summary.add(run); });
    return summary;
}

/// Rooms of 9 by 9 with a door in the middle of the west and east walls, in a row from west to east.
Puzzle rowPuzzle(const std::string& graph) {
    Puzzle puzzle(graph);
    RoomTemplate& box = puzzle.project.templates[0].edit();
    box = withManualDoors(box, {{{0, 4}, {0, 4}}, {{8, 4}, {8, 4}}});
    box.transforms = {Transform::Identity};
    for (Connection& connection : puzzle.project.floors[0].edit().connections) {
        connection.direction = Facing::East;
    }
    return puzzle;
}

TEST(Measures, AKeyBehindTheStartMakesTheWayBackBacktracking) {
    Puzzle puzzle = rowPuzzle("K-S-A-G");
    puzzle.put("K", pinned(item("red"), {2, 3})).door("A-G", DoorKind::Key, "red");
    const Outcome outcome = puzzle.outcome();
    const Point start = outcome.dungeon->floors[0].entry->at - outcome.layout.floors[0].rooms[1].origin;
    const Measures measures = Surveyor(puzzle.project).survey(outcome).measures;

    // To the west door, 7 to the key and 7 back, then across S and A.
    EXPECT_EQ(measures[Measure::RouteLength], start.x + std::abs(start.y - 4) + 7 + 7 + 8 + 8);
    EXPECT_EQ(measures[Measure::Backtracking], 8U);
    EXPECT_EQ(measures[Measure::DeadEnds], 1U);
    EXPECT_EQ(measures[Measure::Size], 33U * 9);
    EXPECT_EQ(measures[Measure::Compactness], 100U);
}

TEST(Measures, CompactnessIsTheShareOfTheBoxThatRoomsCover) {
    Project project =
        projectOf({withManualDoors(boxTemplate("step", {5, 5}), {{{0, 1}, {0, 1}}, {{4, 3}, {4, 3}}})}, "a-b");
    const Measures measures = Surveyor(project).survey(Generator(project).generate(Seed{1})).measures;
    EXPECT_EQ(measures[Measure::Size], 9U * 7);
    EXPECT_EQ(measures[Measure::Compactness], 67U);
    EXPECT_EQ(measures[Measure::DeadEnds], 2U);
    EXPECT_FALSE(measures[Measure::RouteLength]);
}

TEST(Measures, EveryWinningRouteCanBeWalked) {
    int walked = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        const Outcome outcome = Generator(randomPuzzle(Seed{seed})).generate(Seed{seed});
        if (outcome.reach) {
            const auto walk = walkRoute(*outcome.dungeon, outcome.reach->winning);
            ASSERT_EQ(walk.has_value(), !outcome.reach->winning.empty()) << seed;
            walked += walk ? 1 : 0;
        }
    }
    EXPECT_GT(walked, 40);
}

TEST(Measures, ARoutesLengthIsCloseToThePlaytestsWalk) {
    for (const std::string name : {"crypt", "three_floors"}) {
        const Generator generator(loadProject(sourcePath("resources/samples/" + name + ".warren")));
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Outcome outcome = generator.generate(Seed{seed});
            double steps = 0;
            for (const Leg& leg : legsOf(Playtest(outcome.dungeon), outcome.reach->winning)) {
                steps += static_cast<double>(leg.trail.size() - 1);
            }
            EXPECT_NEAR(static_cast<double>(walkRoute(*outcome.dungeon, outcome.reach->winning).value().length), steps,
                        0.15 * steps)
                << name << seed;
        }
    }
}

TEST(Measures, RatesCountWhatStockingPlacedAndNotTheDesignersOwn) {
    Puzzle puzzle("S-A-B-C-G A-D B-E");
    puzzle.door("B-E", DoorKind::Secret).put("A", {.kind = FixtureKind::Monster});
    puzzle.project.floors[0].edit().stocking = Stocking{.keyDoors = 1,
                                                        .secretDoors = 1,
                                                        .itemSocketRate = 1,
                                                        .plateRate = 0,
                                                        .hiddenSwitchRate = 0.5,
                                                        .monsters = 2,
                                                        .flyerRate = 1};
    const SweepSummary summary = summaryOfSeeds(puzzle.project, 60);
    std::map<Stocked, StockingTally> tallies;
    for (const FixtureRate& rate : summary.fixtures()) {
        tallies[rate.target.what] = rate.tally;
        EXPECT_FALSE(rate.fallsShort()) << keywordOf(rate.target.what);
    }
    EXPECT_EQ(tallies.size(), 7U);
    for (const Stocked one : {Stocked::ItemSocket, Stocked::KeyDoor, Stocked::SecretDoor}) {
        EXPECT_EQ(tallies[one], (StockingTally{60, 60})) << keywordOf(one);
    }
    EXPECT_EQ(tallies[Stocked::Plate], (StockingTally{0, 60}));
    EXPECT_EQ(tallies[Stocked::Monster], (StockingTally{120, 60}));
    EXPECT_EQ(tallies[Stocked::Flyer], (StockingTally{120, 120}));
    EXPECT_NEAR(shareOf(tallies[Stocked::HiddenSwitch].placed, 60), 0.5, 0.2);
    EXPECT_EQ(summary.templates()[0].rooms, 7U * 60);
    EXPECT_EQ(summary.templates()[0].seeds, 60U);
}

TEST(Measures, ARateWithNoPlaceFallsShort) {
    Puzzle puzzle("S-A-G");
    puzzle.project.floors[0].edit().stocking = Stocking{.itemSocketRate = 0.5};
    const FixtureRate sockets = summaryOfSeeds(puzzle.project, 60).fixtures().front();
    EXPECT_EQ(sockets.real(), 0);
    EXPECT_TRUE(sockets.fallsShort());
}

TEST(Histogram, BinsHaveFixedEdgesAndBarsJoinThem) {
    Histogram histogram;
    for (const std::uint64_t value : {199U, 200U, 209U, 2050U}) {
        histogram.add(value);
    }
    using Bins = std::vector<Histogram::Bin>;
    EXPECT_EQ(histogram.bins(), (Bins{{{199, 199}, 1}, {{200, 209}, 2}, {{2000, 2099}, 1}}));
    EXPECT_EQ(histogram.bars(3), (Bins{{{0, 999}, 3}, {{1000, 1999}, 0}, {{2000, 2999}, 1}}));
    EXPECT_EQ(histogram.least(), 199U);
    EXPECT_EQ(histogram.greatest(), 2050U);
    EXPECT_EQ(histogram.mean(), 664.5);
    EXPECT_TRUE(Histogram().bars(3).empty());
}

TEST(SweepWording, OneBadSeedInAMillionIsNotRoundedAway) {
    EXPECT_EQ(percentText(1e-6), "<0.1%");
    EXPECT_EQ(percentText(1 - 1e-6), ">99.9%");
    EXPECT_EQ(percentText(1), "100.0%");
    EXPECT_EQ(groupedDigits(1'002'030), "1,002,030");
}

TEST(SeedList, KeepsItsOrderAndFilterAsSeedsArrive) {
    const auto sized = [](std::uint64_t seed, std::optional<std::uint64_t> size) {
        SeedEntry entry{Seed{seed}, size ? SeedResult::Safe : SeedResult::Failed, {}, {seed % 2 == 0}};
        entry.measures[Measure::Size] = size;
        return entry;
    };
    SeedList list;
    const auto listed = [&] {
        std::string seeds;
        for (std::size_t row = 0; row < list.rowCount(); ++row) {
            seeds += std::to_string(static_cast<std::uint64_t>(list.at(row).seed));
            EXPECT_EQ(list.rowOf(list.at(row).seed), row);
        }
        return seeds;
    };
    list.setOrder({.measure = Measure::Size, .descending = true});
    list.append({sized(1, 0), sized(2, std::nullopt), sized(3, 30)});
    list.append({sized(4, 30), sized(5, 20)});
    EXPECT_EQ(listed(), "34512");
    list.setOrder({.byResult = true, .descending = true});
    EXPECT_EQ(listed(), "21345");

    SeedFilter filter;
    filter.ranges[Measure::Size] = ValueRange{20, 30};
    list.setFilter(filter);
    EXPECT_EQ(listed(), "345");
    EXPECT_FALSE(list.rowOf(Seed{1}));
    list.setFilter({.result = SeedResult::Safe, .trait = 0});
    EXPECT_EQ(listed(), "4");
    list.setFilter({.starredOnly = true});
    list.setStarred(withStarToggled(withStarToggled({}, Seed{5}), Seed{1}).starred);
    EXPECT_EQ(listed(), "15");
}

} // namespace
} // namespace warren::test
