#include "core/fixes/fixes.h"
#include "tests/core/play/puzzles.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The labels of the fixes for the verdict, each of which must make the dungeon safe.
std::vector<std::string> fixesThatMakeSafe(const Project& project) {
    std::vector<std::string> labels;
    for (const Fix& fix : fixesFor(project, Generator(project).generate(project.seed).reach.value().problems.at(0))) {
        EXPECT_EQ(Generator(fix.project).generate(project.seed).reach.value().verdict, Verdict::Safe) << fix.label;
        labels.push_back(fix.label);
    }
    return labels;
}

TEST(VerdictFixes, AKeyThatIsLockedInMovesToTheNearSideOfItsDoor) {
    for (const std::string door : {"A-B", "B-A"}) {
        Puzzle puzzle("S-A B-G " + door);
        puzzle.door(door, DoorKind::Key, "red").put("B", pinned(item("red"), {2, 2}));
        EXPECT_THAT(fixesThatMakeSafe(puzzle.project),
                    ElementsAre("Move the item 'red' in 'B' to 'A'", "Add one 'red' to 'A'",
                                "Make '" + door + "' a plain door"));
    }
}

TEST(VerdictFixes, AKeyThatCanBeLeftBehindMovesOnOrItsDoorGoesBothWays) {
    Puzzle puzzle("S-A-G");
    puzzle.put("S", item("red")).oneWay("S-A").door("A-G", DoorKind::Key, "red");
    EXPECT_THAT(fixesThatMakeSafe(puzzle.project),
                ElementsAre("Move the item 'red' in 'S' to 'A'", "Make 'S-A' two-way"));
}

TEST(VerdictFixes, MendsOneWayDoorsSpentKeysPlatesAndLocks) {
    EXPECT_THAT(fixesThatMakeSafe(Puzzle("S-A G-A").oneWay("G-A").project),
                ElementsAre("Reverse 'G-A'", "Make 'G-A' two-way"));
    EXPECT_THAT(fixesThatMakeSafe(Puzzle("A-S-G")
                                      .put("S", item("small"))
                                      .door("A-S", DoorKind::Key, "small")
                                      .door("S-G", DoorKind::Key, "small")
                                      .project),
                ElementsAre("Add one 'small' to 'S'", "Make 'A-S' a plain door", "Make 'S-G' a plain door"));
    EXPECT_THAT(
        fixesThatMakeSafe(Puzzle("S-G").door("S-G", DoorKind::Shut).put("S", plate(PlateMode::Hold, "S-G")).project),
        ElementsAre("Add one 'crate' to 'S'", "Make the hold plate in 'S' a once plate", "Make 'S-G' a plain door"));
    EXPECT_THAT(fixesThatMakeSafe(Puzzle("S-G").door("S-G", DoorKind::Shut).project),
                ElementsAre("Add a lever for 'S-G' to 'S'", "Make 'S-G' a plain door"));
    EXPECT_THAT(fixesThatMakeSafe(Puzzle("S-G").put("S", lever("S-G", FixtureEffect::Lock)).project),
                ElementsAre("Remove the lever in 'S'"));
}

TEST(VerdictFixes, AKeyMovesToAnotherFloor) {
    Puzzle puzzle("S-G");
    puzzle.door("S-G", DoorKind::Key, "red");
    puzzle.project.floors.push_back(Puzzle("S-A-G").put("A", item("red")).project.floors[0]);
    puzzle.project.floors[1].edit().id = FloorId("below");
    EXPECT_EQ(fixesThatMakeSafe(puzzle.project).at(0), "Move the item 'red' in 'A' to 'S'");
}

TEST(VerdictFixes, NothingIsOfferedThatLeavesTheDungeonUnsafe) {
    EXPECT_THAT(fixesThatMakeSafe(Puzzle("S-A-G").door("S-A", DoorKind::Shut).door("A-G", DoorKind::Shut).project),
                IsEmpty());
    int unsafe = 0;
    int mended = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        const Project project = randomPuzzle(Seed{seed});
        if (const Outcome outcome = Generator(project).generate(project.seed, {.budget = Steps{300}});
            outcome.reach && hasErrors(outcome.reach->problems)) {
            ++unsafe;
            mended += fixesThatMakeSafe(project).empty() ? 0 : 1;
        }
    }
    EXPECT_GT(mended, unsafe / 3);
}

} // namespace
} // namespace warren::test
