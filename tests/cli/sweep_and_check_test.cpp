#include "tests/cli/cli_test.h"

#include <csignal>

namespace warren::test {
namespace {

TEST_F(Cli, SweepListsEverySeedInOrder) {
    const Finished result = run({"sweep", crypt(), "--seeds", "1..20", "--jobs", "4", "--json"});
    EXPECT_EQ(result.status, 0);
    const nlohmann::json report = result.json();
    EXPECT_TRUE(report["prepare_ms"].is_number());
    ASSERT_EQ(report["runs"].size(), 20U);
    for (int seed = 1; const nlohmann::json& entry : report["runs"]) {
        EXPECT_EQ(entry["seed"], seed++);
        EXPECT_EQ(entry["ok"], true);
        EXPECT_TRUE(entry["layout_ms"].is_number());
        EXPECT_EQ(entry["verdict"], "safe");
    }
}

TEST_F(Cli, SweepExitsWithOneAndNamesTheSeedsThatFail) {
    const Finished result = run({"sweep", impossible(), "--seeds", "4..6"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, testing::ContainsRegex("Failed +3"));
    EXPECT_THAT(result.messages, testing::HasSubstr("no layout for 3 of 3 seeds: 4, 5, 6"));
}

#ifndef _WIN32
TEST_F(Cli, CtrlCEndsASweepWithWholeJson) {
    QProcess process;
    start(process, {"sweep", crypt(), "--seeds", "0..18446744073709551615", "--json"});
    ASSERT_TRUE(process.waitForReadyRead(100'000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    const Finished result = finish(process);
    EXPECT_EQ(result.status, 130);
    EXPECT_EQ(result.json()["runs"][0]["seed"], 0);
}
#endif

TEST_F(Cli, CheckFindsNothingWrongWithTheStarterSample) {
    const Finished result = run({"check", crypt(), "--seed", "3"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.output, "Seed 3 has a layout, and its verdict is safe: 0 errors, 0 warnings.\n");
}

TEST_F(Cli, CheckReportsProblemsWithTheirSubjects) {
    const Finished result = run({"check", impossible(), "--json"});
    EXPECT_EQ(result.status, 1);
    const nlohmann::json report = result.json();
    EXPECT_EQ(report["layout"], "impossible");
    EXPECT_EQ(report["problems"][0]["severity"], "error");
    EXPECT_TRUE(report["problems"][0]["subjects"][0].is_string());
}

TEST_F(Cli, ASpentBudgetIsNotFoundAndNeverImpossible) {
    const Finished result = run({"check", crypt(), "--budget", "1", "--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.json()["layout"], "not_found");
}

} // namespace
} // namespace warren::test
