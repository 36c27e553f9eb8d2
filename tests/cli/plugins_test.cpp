#include "tests/cli/cli_test.h"
#include "tests/support/builders.h"

#include <QDir>

namespace warren::test {
namespace {

class CliPlugins : public Cli {
protected:
    ~CliPlugins() override { qunsetenv("WARREN_PLUGIN_PATH"); }

    /// Two rooms that can be joined only if these sockets fit.
    Finished checkJoin(const std::string& rule, const std::string& first, const std::string& second) const {
        Project project = projectOf({boxTemplate("a", {5, 5}), boxTemplate("b", {5, 5})}, "a-b");
        for (std::size_t index = 0; const std::string& name : {first, second}) {
            project.sockets.push_back({.id = SocketId(name), .rule = SocketRule{.plugin = rule}});
            project.templates[index].edit().doors.simple.socket = SocketId(name);
            project.floors[0].edit().rooms[index].pin = Pin{project.templates[index]->id};
            ++index;
        }
        EXPECT_TRUE(saveProject(project, path("join.warren")));
        return run({"check", "join.warren", "--json"});
    }
};

TEST_F(CliPlugins, TheBundledRuleJoinsOnlyNeighbouringTiers) {
    EXPECT_EQ(checkJoin("tiers", "cave_9", "cave_10").json()["layout"], "found");
    EXPECT_EQ(checkJoin("tiers", "cave_1", "cave_3").json()["layout"], "impossible");
    EXPECT_EQ(checkJoin("tiers", "cave_1", "ice_1").json()["layout"], "impossible");
    EXPECT_EQ(checkJoin("tiers", "cave", "cave_1").json()["layout"], "impossible");
}

TEST_F(CliPlugins, AProjectThatNeedsAMissingRuleIsReadButNotGenerated) {
    const Finished checked = checkJoin("absent", "cave_1", "cave_2");
    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.json()["problems"][0]["code"], "missing_socket_rule");
    EXPECT_EQ(run({"generate", "join.warren"}).output, "");
}

TEST_F(CliPlugins, EachPluginThatFailsIsReportedAndTheRestStillWork) {
    const QString damaged = "damaged." + QDir(WARREN_FAULTY_PLUGINS).entryInfoList(QDir::Files).at(0).suffix();
    ASSERT_TRUE(writeFile(path(damaged), "not a library"));
    qputenv("WARREN_PLUGIN_PATH", (WARREN_FAULTY_PLUGINS + QString(QDir::listSeparator()) + path("")).toLocal8Bit());

    const Finished checked = checkJoin("tiers", "cave_1", "cave_2");
    EXPECT_EQ(checked.status, 0);
    for (const std::string& words :
         {std::string("built for version 0 of the plugin API"), std::string("was not loaded: its table is missing."),
          damaged.toStdString() + " was not loaded"}) {
        EXPECT_THAT(checked.messages, testing::HasSubstr(words));
    }
    const Finished listed = run({"plugins"});
    EXPECT_EQ(listed.status, 1);
    EXPECT_THAT(listed.output, testing::HasSubstr("tiers: A numbered socket"));
}

} // namespace
} // namespace warren::test
