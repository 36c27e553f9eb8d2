#include "tests/cli/cli_test.h"

#include <QImage>
#include <QImageReader>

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

TEST_F(Cli, SweepResultsDoNotDependOnJobsAndRangesAddUp) {
    const auto summaryOf = [&](const QString& seeds, const QString& jobs) {
        const nlohmann::json report =
            run({"sweep", crypt(), "--seeds", seeds, "-j", jobs, "--json", "--summary"}).json();
        EXPECT_FALSE(report.contains("runs"));
        return report["summary"];
    };
    const auto addCounts = [](const nlohmann::json& summary, std::map<std::string, int>& counts) {
        for (const auto& [name, measure] : summary["measures"].items()) {
            counts[name] += measure["sum"].get<int>();
            for (const nlohmann::json& bin : measure["histogram"]) {
                counts[name + bin["from"].dump()] += bin["count"].get<int>();
            }
        }
        for (const nlohmann::json& use : summary["templates"]) {
            counts[use["id"].dump()] += use["rooms"].get<int>();
        }
        for (const nlohmann::json& rate : summary["fixtures"]) {
            counts[rate["key"].dump()] += rate["placed"].get<int>();
        }
        counts["safe"] += summary["results"]["safe"]["count"].get<int>();
    };
    const nlohmann::json whole = summaryOf("1..24", "1");
    EXPECT_EQ(whole, summaryOf("1..24", "5"));
    std::map<std::string, int> wholeCounts;
    std::map<std::string, int> partCounts;
    addCounts(whole, wholeCounts);
    addCounts(summaryOf("1..7", "2"), partCounts);
    addCounts(summaryOf("8..24", "3"), partCounts);
    EXPECT_EQ(wholeCounts, partCounts);
    EXPECT_EQ(wholeCounts["safe"], 24);
}

TEST_F(Cli, SweepCsvRowsAgreeWithTheJson) {
    const nlohmann::json entry = run({"sweep", crypt(), "--seeds", "5", "--json"}).json()["runs"][0];
    std::string row = "5,true,found,safe,";
    for (const char* key : {"route_length", "backtracking", "dead_ends", "size", "compactness"}) {
        row += std::to_string(entry[key].get<int>()) + ',';
    }
    EXPECT_THAT(run({"sweep", crypt(), "--seeds", "5", "--csv"}).output,
                testing::StartsWith(
                    "seed,ok,layout,verdict,route_length,backtracking,dead_ends,size,compactness,layout_ms\n" + row));
    EXPECT_THAT(run({"sweep", impossible(), "--seeds", "5", "--csv"}).output,
                testing::HasSubstr("\n5,false,impossible,,,,,,,"));
}

TEST_F(Cli, SweepFlagsAnUnusedTemplateWhoseNameStaysText) {
    Project project = warren::loadProject(crypt()).value();
    const std::string name = "=SUM(1,\"2\")\n\x1b[2J";
    project.templates.push_back(project.templates[0]);
    project.templates.back().edit().id = TemplateId(name);
    ASSERT_TRUE(saveProject(project, path("odd.warren")));
    const auto sweepAs = [&](const QStringList& form) {
        return run(QStringList{"sweep", "odd.warren", "--seeds", "1..2"} + form);
    };

    EXPECT_EQ(sweepAs({"--json"}).json()["summary"]["templates"].back(),
              (nlohmann::json{{"id", name}, {"rooms", 0}, {"seeds", 0}, {"unused", true}}));
    const std::string csv = sweepAs({"--csv", "--summary"}).output;
    EXPECT_THAT(csv, testing::HasSubstr("\n\"template_rooms:=SUM(1,\"\"2\"\")\n\x1b[2J\",0,"));
    EXPECT_THAT(csv, testing::HasSubstr(",0,,unused\n"));
    EXPECT_THAT(sweepAs({}).output, testing::HasSubstr("UNUSED     0.0%  =SUM(1,\"2\")  [2J\n"));
}

TEST_F(Cli, SweepExitsWithOneWhenASeedIsNotSafe) {
    const Finished result =
        run({"sweep", source("tests/data/cases/key_spent_on_wrong_door.warren"), "--seeds", "1..3"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, testing::ContainsRegex("Losable +3 +100.0%"));
}

TEST_F(Cli, AContactSheetHoldsTheFirstThousandSeeds) {
    EXPECT_EQ(run({"sweep", crypt(), "--seeds", "1..5", "--sheet", "few.png"}).status, 0);
    const QImage few(path("few.png"));
    EXPECT_EQ(few.size(), QSize(462, 372));
    EXPECT_NE(few.copy(6, 36, 146, 140), few.copy(158, 36, 146, 140));

    const Finished many = run({"sweep", impossible(), "--seeds", "0..1100", "--sheet", "many.png"});
    EXPECT_THAT(many.messages, testing::HasSubstr("many.png shows only the first 1000 seeds"));
    EXPECT_EQ(QImageReader(path("many.png")).size(), QSize(4870, 5412));
}

TEST_F(Cli, ASheetThatCannotBeWrittenIsRefusedBeforeTheSweep) {
    for (const char* name : {"sheet.jpg", "missing/sheet.png", ""}) {
        const Finished result = run({"sweep", crypt(), "--seeds", "0..18446744073709551615", "--sheet", name});
        EXPECT_EQ(result.status, 2) << name;
        EXPECT_EQ(result.output, "");
    }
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
