#include "core/edit/fixture_edits.h"
#include "core/edit/template_content.h"
#include "tests/core/play/puzzles.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <map>

namespace warren::test {
namespace {

Point drawnTileOf(const Outcome& outcome, std::size_t index) {
    const PlacedFixture& fixture = outcome.dungeon->fixtures.at(index);
    return asDrawn(outcome.layout, outcome.dungeon->roomOf(fixture.region), fixture.site.at);
}

std::map<Reason, int> reasonsIn(const Dungeon& dungeon) {
    std::map<Reason, int> counts;
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        ++counts[fixture.reason];
    }
    return counts;
}

TEST(Stocking, EverySeedIsSafeTheRatesHoldAndTheDesignersLockKeepsItsKey) {
    const Generator generator(loadCase("stocked_floor"));
    constexpr int seeds = 2000;
    std::map<Reason, double> shares;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const Outcome outcome = generator.generate(Seed{seed});
        ASSERT_EQ(outcome.reach.value().verdict, Verdict::Safe) << seed;
        ASSERT_TRUE(outcome.allProblems().empty()) << seed;
        ASSERT_EQ(outcome.dungeon->items[outcome.dungeon->gates.back().key].id.text(), "red_key");
        ASSERT_EQ(std::ranges::count(outcome.dungeon->gates, DoorKind::Secret, &Gate::kind), 1);
        for (const auto& [reason, count] : reasonsIn(*outcome.dungeon)) {
            shares[reason] += static_cast<double>(count) / seeds;
        }
    }
    EXPECT_NEAR(shares[Reason::KeyOfADoor] + shares[Reason::ItemOfASocket], 1, 1e-6);
    EXPECT_NEAR(shares[Reason::SocketOfADoor], 0.25, 0.03);
    EXPECT_NEAR(shares[Reason::PlateOfADoor], 0.2, 0.03);
    EXPECT_NEAR(shares[Reason::LeverOfASecret], 0.3, 0.03);
}

TEST(Stocking, RestockingChangesWhereButNeverWhetherOrAWall) {
    const Generator before(loadCase("stocked_floor"));
    const Generator after(restocked(before.project()));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Outcome first = before.generate(Seed{seed});
        const Outcome second = after.generate(Seed{seed});
        EXPECT_TRUE(first.layout.floors == second.layout.floors);
        EXPECT_EQ(reasonsIn(*first.dungeon), reasonsIn(*second.dungeon));
        EXPECT_FALSE(first.dungeon->fixtures == second.dungeon->fixtures);
    }
}

TEST(Stocking, AskingForTooMuchIsAWarning) {
    Puzzle puzzle("S-A-G");
    puzzle.project.floors[0].edit().stocking = Stocking{.keyDoors = 5, .loot = 1000};
    const Outcome outcome = puzzle.outcome();
    EXPECT_EQ(outcome.reach->verdict, Verdict::Safe);
    EXPECT_EQ(subjectsOf(outcome.problems, "stocking_fell_short").size(), 2U);
}

TEST(Stocking, TheSamplesAreSafeAndHaveNoProblems) {
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/samples"))) {
        const Generator generator(loadProject(file.path()));
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Outcome outcome = generator.generate(Seed{seed});
            EXPECT_EQ(outcome.reach.value().verdict, Verdict::Safe) << file.path() << seed;
            EXPECT_TRUE(outcome.allProblems().empty()) << outcome.allProblems().front().message;
        }
    }
}

TEST(Placing, PinsComeFirstThenSpotsAndKeepClearTilesStayEmpty) {
    Puzzle puzzle("S-A-G");
    RoomTemplate& drawn = puzzle.project.templates[0].edit();
    drawn.transforms = {Transform::Rot90, Transform::FlipX};
    drawn = withTileUse(withTileUse(drawn, Box{1, 1, 7, 6}.points(), TileUse::KeepClear), {{2, 3}}, TileUse::Spot);
    puzzle.put("A", item("red")).put("A", item("fuse")).put("A", pinned(item("crate"), {5, 2}));
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Outcome outcome = puzzle.outcome(Seed{seed});
        EXPECT_EQ(drawnTileOf(outcome, 0), (Point{5, 2}));
        EXPECT_EQ(drawnTileOf(outcome, 1), (Point{2, 3}));
        EXPECT_EQ(drawnTileOf(outcome, 2).y, 7);
    }
}

TEST(Placing, APinThatCannotBeHonouredIsAWarning) {
    const Outcome outcome = Puzzle("S-G").put("S", pinned(item("red"), {0, 0})).outcome();
    EXPECT_EQ(outcome.dungeon->fixtures.at(0).reason, Reason::InItsRoom);
    EXPECT_THAT(subjectsOf(outcome.problems, "fixture_pin_unusable"), testing::ElementsAre("S"));
}

TEST(FixtureEdits, MarksTurnAndShiftWithTheirTiles) {
    RoomTemplate drawn = *Puzzle("S-G").project.templates[0];
    drawn.spots = {{1, 2}};
    drawn.keepClear = {{7, 7}};
    EXPECT_EQ(transformed(drawn, Transform::Rot90).spots, (std::vector<Point>{{6, 1}}));
    const Drawing piece = pieceOf({drawn}, {1, 1, 3, 3});
    EXPECT_EQ(piece.room.spots, (std::vector<Point>{{0, 1}}));
    EXPECT_TRUE(piece.room.keepClear.empty());
    EXPECT_EQ(overlaid(withoutPiece({drawn}, {1, 1, 3, 3}, Tile::Floor), piece).room.spots, drawn.spots);
}

TEST(FixtureEdits, AFixtureIsAddedWiredPinnedAndRemoved) {
    const FixtureRef ref{FloorId("main"), RoomId("S")};
    Project project =
        addFixture(Puzzle("S-G").project, ref.floor, ref.room, {.kind = FixtureKind::Plate, .hidden = true}).value();
    project = wireFixture(project, ref, ConnectionId("S-G")).value();
    EXPECT_TRUE(*findFixture(project, ref) == plate(PlateMode::Once, "S-G"));
    EXPECT_EQ(project.floors[0]->connections[0].door, DoorKind::Shut);

    const auto dungeon = Generator(project).generate(Seed{1}).dungeon;
    const Point tile = dungeon->layout.floors[0].rooms[0].origin + Point{2, 5};
    EXPECT_EQ(pinFixture(project, *dungeon, dungeon->fixtures[0], dungeon->doorOf(0).tiles.topLeft()).error(),
              "A fixture cannot go in a doorway.");
    project = pinFixture(project, *dungeon, dungeon->fixtures[0], tile).value();
    EXPECT_EQ(Generator(project).generate(Seed{1}).dungeon->fixtures[0].site.at, tile);

    project = removeFixture(project, ref).value();
    EXPECT_FALSE(removeFixture(project, ref));
}

} // namespace
} // namespace warren::test
