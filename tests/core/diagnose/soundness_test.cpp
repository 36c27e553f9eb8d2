#include "core/constraints/narrowing.h"
#include "core/diagnose/validation.h"
#include "core/pipeline/generator.h"
#include "core/proof/arguments.h"
#include "core/proof/suspects.h"
#include "tests/core/diagnose/plain_search.h"
#include "tests/support/random_project.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

constexpr std::uint64_t projectCount = 200;

TEST(Soundness, ImpossibleAgreesWithPlainSearch) {
    std::map<LayoutStatus, std::uint64_t> confirmed;
    for (std::uint64_t seed = 0; seed < projectCount; ++seed) {
        const Project project = randomProject(Seed{seed}, {.mostRooms = 5, .mostTemplates = 2, .longestSide = 7});
        if (hasErrors(validate(Catalogue(project)))) {
            continue;
        }
        const Outcome outcome = Generator(project).layOut(Seed{1}, {.budget = Steps{1000}});
        const std::optional<bool> truth = hasLayoutByPlainSearch(project, 10'000);
        if (truth && outcome.status != LayoutStatus::NotFound) {
            EXPECT_EQ(*truth, outcome.status == LayoutStatus::Found) << "project " << seed;
            ++confirmed[outcome.status];
        }
    }
    EXPECT_GT(confirmed[LayoutStatus::Impossible], projectCount / 8);
    EXPECT_GT(confirmed[LayoutStatus::Found], projectCount / 8);
}

/// The generator argues only after a search has failed, so here every argument is put to floors that were laid out.
TEST(Soundness, NoArgumentHoldsAgainstAFloorThatWasLaidOut) {
    std::uint64_t floors = 0;
    for (std::uint64_t seed = 0; seed < projectCount; ++seed) {
        const Outcome outcome =
            Generator(randomProject(Seed{seed}, {.mostRooms = 8})).layOut(Seed{1}, {.budget = Steps{1000}});
        if (outcome.status != LayoutStatus::Found) {
            continue;
        }
        ++floors;
        // Bounds and pins that only just fit this layout leave the arguments no slack.
        const FloorLayout& layout = outcome.layout.floors[0];
        Floor floor = *layout.graph;
        floor.maxWidth = boundsOf(*outcome.layout.catalogue, layout).width();
        floor.maxHeight = boundsOf(*outcome.layout.catalogue, layout).height();
        for (std::size_t room = seed % 4; room < floor.rooms.size(); room += 1 + seed % 3) {
            floor.rooms[room].pin = Pin{outcome.layout.templateOf(layout.rooms[room]).id, layout.rooms[room].transform,
                                        layout.rooms[room].origin};
        }
        const Kit kit(outcome.layout.catalogue, {});
        Puzzle puzzle(kit, floor);
        ASSERT_FALSE(narrowDomains(puzzle)) << "project " << seed;
        const ProofSite site(puzzle);
        const Control control;
        const auto expectUnproved = [&](auto argument, const std::vector<Part>& parts) {
            for (const Part& part : parts) {
                Effort effort(60'000, control);
                EXPECT_FALSE(argument(site, part, effort).isImpossible()) << "project " << seed;
            }
        };
        for (const auto argument : {argueRepeats, argueArea, argueExtent}) {
            expectUnproved(argument, {wholeFloor(puzzle.graph)});
        }
        Effort effort(100'000, control);
        expectUnproved(argueLoop, loopsOf(site, effort));
        expectUnproved(argueCrowding, starsOf(site));
        expectUnproved([](auto&... given) { return searchExhaustively(given...); }, {wholeFloor(puzzle.graph)});
    }
    EXPECT_GT(floors, projectCount / 8);
}

} // namespace
} // namespace warren::test
