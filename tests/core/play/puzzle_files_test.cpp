#include "core/pipeline/generator.h"
#include "core/playtest/route_moves.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <sstream>

namespace warren::test {
namespace {

/// Each puzzle's `about` gives the reasoning for its verdict.
TEST(PuzzleFiles, EachGivesItsVerdictAndItsRoutesCanBeWalked) {
    std::istringstream table(readText(sourcePath("tests/data/puzzles/expected.tsv")));
    std::string name;
    std::string verdict;
    std::getline(table, name);
    int count = 0;
    for (; table >> name >> verdict; ++count) {
        const Generator generator(loadProject(sourcePath("tests/data/puzzles/" + name + ".warren")));
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
            SCOPED_TRACE(name + " seed " + std::to_string(static_cast<std::uint64_t>(seed)));
            const Outcome outcome = generator.generate(seed);
            const Reach& reach = outcome.reach.value();
            EXPECT_EQ(keywordOf(reach.verdict), verdict);
            Playtest playtest(outcome.dungeon);
            EXPECT_EQ(legsOf(playtest, reach.fatal).size(), reach.fatal.size());
            for (const Leg& leg : legsOf(playtest, reach.winning)) {
                std::ranges::for_each(leg.moves, [&](PlayMove move) { playtest.play(move); });
            }
            EXPECT_EQ(playtest.isWon(), verdict != "unwinnable");
        }
    }
    EXPECT_GE(count, 12);
}

} // namespace
} // namespace warren::test
