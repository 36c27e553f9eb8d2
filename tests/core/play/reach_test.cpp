#include "core/playtest/route_moves.h"
#include "tests/core/play/puzzles.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Reach, AnUnwinnableDungeonIsTracedToTheDoorThatLocksInItsOwnOpener) {
    Puzzle puzzle("S-G S-A S-B S-C");
    puzzle.door("S-G", DoorKind::Key, "red").put("A", item("red"));
    puzzle.door("S-A", DoorKind::Shut).put("B", lever("S-A"));
    puzzle.door("S-B", DoorKind::Key, "red").door("S-C", DoorKind::Shut);
    const std::vector<std::string> subjects = subjectsOf(puzzle.outcome().reach.value().problems, "unwinnable");
    EXPECT_THAT(subjects, ElementsAre("S-G", "red", "S-A", "B", "S-B"));
}

TEST(Reach, EachCaseGivesItsVerdictNamesItsCulpritAndIsWonByItsRoute) {
    using enum Verdict;
    const std::vector<std::tuple<std::string, Verdict, std::string, std::string>> cases{
        {"once_plate", Safe, "", ""},
        {"hold_plate_alone", Unwinnable, "unwinnable", "SG"},
        {"hold_plate_and_crate", Safe, "hold_plate_on_only_way", "SG"},
        {"socket_item_behind_its_door", Unwinnable, "unwinnable", "fuse"},
        {"socket_item_missing", Safe, "socket_item_missing", "fuse"},
        {"socket_item_missing", Safe, "room_out_of_reach", "A"},
        {"one_fuse_two_sockets", Unwinnable, "unwinnable", "AG"},
        {"key_spent_on_wrong_door", Losable, "losable", "SA"},
        {"spare_key_behind_wrong_door", Safe, "", ""},
        {"one_way_before_the_lock", Losable, "losable", "SB"},
        {"socket_locks_the_way", Losable, "losable", "SG"},
        {"hidden_lever_is_required", Safe, "hidden_switch_required", "SG"},
        {"pit_splits_a_room", Unwinnable, "unwinnable", "A"},
        {"stocked_floor", Safe, "", ""}};
    for (const auto& [name, verdict, code, subject] : cases) {
        SCOPED_TRACE(name);
        const Outcome outcome = Generator(loadCase(name)).generate(Seed{1});
        EXPECT_EQ(outcome.reach.value().verdict, verdict);
        if (code.empty()) {
            EXPECT_THAT(outcome.allProblems(), IsEmpty());
        } else {
            EXPECT_THAT(subjectsOf(outcome.reach->problems, code), Contains(subject));
        }
        Playtest playtest(outcome.dungeon);
        for (const Leg& leg : legsOf(playtest, outcome.reach->winning)) {
            std::ranges::for_each(leg.moves, [&](PlayMove move) { playtest.play(move); });
        }
        EXPECT_EQ(playtest.isWon(), verdict != Unwinnable);
    }
}

TEST(Reach, AKeyLeftBehindAOneWayDoorLosesInOneStep) {
    const Reach reach =
        *Puzzle("S-A-G").put("S", item("red")).oneWay("S-A").door("A-G", DoorKind::Key, "red").outcome().reach;
    EXPECT_EQ(reach.verdict, Verdict::Losable);
    ASSERT_EQ(reach.fatal.size(), 1U);
    EXPECT_EQ(reach.fatal[0].action.verb, Verb::Cross);
    EXPECT_EQ(reach.winning.size(), 3U);
}

TEST(Reach, AKeptKeyCanBeLostToASocket) {
    Puzzle puzzle("A-S-G");
    puzzle.put("S", item("red")).door("S-G", DoorKind::Key, "red").door("A-S", DoorKind::Shut);
    EXPECT_EQ(puzzle.put("S", socketFor("red", "A-S")).verdict(), Verdict::Losable);
    EXPECT_EQ(puzzle.put("A", item("red")).verdict(), Verdict::Safe);
}

TEST(Reach, ALockIsUndoneByAToggleAndCannotShutWhatIsOpenForGood) {
    Puzzle locked("S-G");
    locked.put("S", lever("S-G", FixtureEffect::Lock));
    EXPECT_EQ(Puzzle(locked).put("S", lever("S-G")).verdict(), Verdict::Losable);
    EXPECT_EQ(Puzzle(locked).put("S", lever("S-G", FixtureEffect::Toggle)).verdict(), Verdict::Safe);
    EXPECT_EQ(Puzzle(locked).put("S", plate(PlateMode::Once, "S-G")).verdict(), Verdict::Safe);
}

TEST(Reach, AOncePlateCountsAsPressedOnlyIfItCannotBeWalkedRound) {
    Puzzle puzzle("S-A-B-G");
    puzzle.oneWay("A-B").door("B-G", DoorKind::Shut).put("A", plate(PlateMode::Once, "B-G"));
    EXPECT_EQ(puzzle.verdict(), Verdict::Losable);
    puzzle.project.templates.emplace_back(
        withManualDoors(boxTemplate("narrow", {7, 3}), {{{0, 1}, {0, 1}}, {{6, 1}, {6, 1}}}));
    puzzle.project.sets.push_back({SetId("narrow"), {TemplateId("narrow")}});
    puzzle.project.floors[0].edit().rooms[1].set = SetId("narrow");
    EXPECT_EQ(puzzle.verdict(), Verdict::Safe);
}

TEST(Reach, StairsLeadBackToAKeyOnTheFloorAbove) {
    Puzzle puzzle("S-G");
    puzzle.put("S", item("red"));
    puzzle.project.floors.push_back(Puzzle("S-G").door("S-G", DoorKind::Key, "red").project.floors[0]);
    puzzle.project.floors[1].edit().id = FloorId("below");
    EXPECT_EQ(puzzle.verdict(), Verdict::Safe);
}

TEST(Reach, AreasOpenInOrderAndTheRestIsOutOfReach) {
    const Outcome outcome = Puzzle("S-A-G A-B")
                                .put("S", item("red"))
                                .door("S-A", DoorKind::Key, "red")
                                .door("A-B", DoorKind::Shut)
                                .put("B", item("fuse"))
                                .outcome();
    EXPECT_THAT(outcome.reach->stages, ElementsAre(0, 1, 1, none));
    EXPECT_THAT(subjectsOf(outcome.reach->problems, "item_out_of_reach"), ElementsAre("fuse", "B"));
}

TEST(Reach, ALoopRoundALockIsAWarning) {
    for (const char* door : {"S-A", "C-A"}) {
        const Outcome outcome =
            Puzzle("S-A-G S-B-C-A").put("S", item("red")).door(door, DoorKind::Key, "red").outcome();
        EXPECT_THAT(subjectsOf(outcome.reach.value().problems, "lock_bypassed"), ElementsAre(door));
    }
}

TEST(Reach, SoIsALoopThatPassesThroughTheGoal) {
    const auto bypassed = [](const char* graph) {
        const Outcome outcome = Puzzle(graph).put("S", item("red")).door("S-A", DoorKind::Key, "red").outcome();
        return subjectsOf(outcome.reach.value().problems, "lock_bypassed");
    };
    EXPECT_THAT(bypassed("S-A-G S-B-G"), ElementsAre("S-A"));
    EXPECT_THAT(bypassed("S-A S-B-G"), ElementsAre());
    EXPECT_THAT(bypassed("S-A-G"), ElementsAre());
}

TEST(Reach, ASpentBudgetIsUnknown) {
    const Outcome outcome = Generator(loadCase("spare_key_behind_wrong_door")).generate(Seed{1});
    const Reach reach = checkReach(*outcome.dungeon, {}, {.work = 60});
    EXPECT_EQ(reach.verdict, Verdict::Unknown);
    EXPECT_THAT(subjectsOf(reach.problems, "reach_unknown"), ElementsAre("main"));
}

TEST(FixtureFaults, AFaultyFixtureStopsGenerationAndIsNamed) {
    const auto named = [](const Puzzle& puzzle, const char* code) {
        return subjectsOf(puzzle.outcome().problems, code);
    };
    EXPECT_THAT(named(Puzzle("S-G").put("S", item("wand")), "unknown_item"), ElementsAre("S", "wand"));
    EXPECT_THAT(named(Puzzle("S-G").door("S-G", DoorKind::Key, "wand"), "unknown_item"), ElementsAre("S-G", "wand"));
    EXPECT_THAT(named(Puzzle("S-G").put("S", lever("X")), "unknown_door"), ElementsAre("S", "X"));
    EXPECT_THAT(named(Puzzle("S-G").put("S", socketFor("red", "S-G", FixtureEffect::Toggle)), "socket_toggles"),
                ElementsAre("S"));
    Puzzle twice("S-A-G");
    twice.project.floors[0].edit().rooms[1].role = RoomRole::Start;
    EXPECT_THAT(named(twice, "two_starts"), ElementsAre("S", "A"));
}

TEST(FixtureFaults, UnfinishedFixturesAreWarningsAndDoNothing) {
    Puzzle puzzle("S-G");
    puzzle.put("S", {})
        .put("S", {.kind = FixtureKind::Switch})
        .put("S", {.kind = FixtureKind::ItemSocket})
        .door("S-G", DoorKind::Key);
    EXPECT_EQ(puzzle.verdict(), Verdict::Unwinnable);
    EXPECT_THAT(subjectsOf(Generator(puzzle.project).warnings(), "no_item"), ElementsAre("S", "S", "S-G"));
}

} // namespace
} // namespace warren::test
