#include "core/pipeline/generator.h"
#include "tests/support/builders.h"
#include "tests/support/random_project.h"
#include "tests/support/rule_checker.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(RandomProjects, GiveAValidLayoutOrAReason) {
    int found = 0;
    int failed = 0;
    for (std::uint64_t seed = 1; seed <= 500; ++seed) {
        const Outcome outcome = Generator(randomProject(Seed{seed})).layOut(Seed{seed}, {.budget = Steps{500}});
        if (outcome.status == LayoutStatus::Found) {
            ASSERT_THAT(brokenRules(outcome.layout), IsEmpty()) << "project " << seed;
            ++found;
        } else {
            ASSERT_TRUE(hasErrors(outcome.problems)) << "project " << seed;
            EXPECT_THAT(outcome.problems[0].subjects, testing::Not(IsEmpty())) << "project " << seed;
            ++failed;
        }
    }
    EXPECT_GT(found, 150);
    EXPECT_GT(failed, 50);
}

TEST(RuleChecker, NoticesAMovedRoomAndAMovedDoor) {
    const Layout good = Generator(projectOf({boxTemplate("box", {7, 7})}, "a-b-c")).layOut(Seed{1}).layout;
    ASSERT_THAT(brokenRules(good), IsEmpty());

    Layout overlapping = good;
    overlapping.floors[0].rooms[0].origin = good.floors[0].rooms[1].origin;
    EXPECT_THAT(brokenRules(overlapping), Contains(HasSubstr("overlap")));

    Layout cornered = good;
    cornered.floors[0].doors[0].tiles = Box::at(good.floors[0].rooms[0].origin);
    EXPECT_THAT(brokenRules(cornered), Contains(HasSubstr("no candidate")));
}

} // namespace
} // namespace warren::test
