#include "core/constraints/socket_table.h"
#include "core/edit/parts.h"
#include "core/edit/socket_rules.h"
#include "core/model/random.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

Project withFourSockets() {
    Project project;
    for (const char* name : {"a", "b", "c", "d"}) {
        project.sockets.push_back({SocketId(name)});
    }
    return project;
}

TEST(SocketRuleEdits, AnyRunOfEditsToBothSidesLeavesThemInAgreement) {
    Random random(Seed{5});
    Project project = withFourSockets();
    const auto pick = [&] { return project.sockets[static_cast<std::size_t>(random.between(0, 3))].id; };
    for (int step = 0; step < 400; ++step) {
        const SocketId own = pick();
        const SocketId other = pick();
        const bool fits = random.between(0, 1) == 1;
        if (step % 100 == 99) {
            project = addSocket(withWildcard(project, own, true, RuleSides::Both)).value().project;
        } else if (step % 100 == 49) {
            project = duplicatePart(project, Subject::of(own)).value().project;
        } else if (step % 4 == 0) {
            project = withWildcard(project, own, fits, RuleSides::Both);
        } else {
            project = withSocketFit(project, own, other, fits, RuleSides::Both);
            const SocketTable table(project.sockets, {});
            ASSERT_EQ(table.fit(table.numberOf(own), table.numberOf(other)), fits);
        }
        ASSERT_EQ(SocketTable(project.sockets, {}).errors().size(), 0U) << "step " << step;
    }
}

TEST(SocketRuleEdits, TakingAnEditBackLeavesNoRule) {
    const Project start = withFourSockets();
    const SocketId a("a");
    const SocketId b("b");
    EXPECT_TRUE(withSocketFit(withSocketFit(start, a, b, true, RuleSides::Both), b, a, false, RuleSides::Both) ==
                start);
    EXPECT_TRUE(withWildcard(withWildcard(start, a, true, RuleSides::Both), a, false, RuleSides::Both) == start);
}

} // namespace
} // namespace warren::test
