#include "tests/cli/cli_test.h"
#include "tests/cli/egoventure/click_script.h"
#include "tests/support/builders.h"
#include "tests/support/folder_contents.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>

#include <cstring>
#include <set>

namespace warren::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Size standInWindow{128, 72};

/// Exports into a copy of the stand-in game, or of the game that WARREN_EGOVENTURE_GAME names.
class EgoVenture : public Cli {
protected:
    void SetUp() override { copyGame("game"); }

    void copyGame(const QString& name) const {
        using std::filesystem::copy_options;
        const std::filesystem::path game = path(name).toStdString();
        const std::filesystem::path standIn = sourcePath("tests/data/egoventure");
        const std::filesystem::path real = qEnvironmentVariable("WARREN_EGOVENTURE_GAME").toStdString();
        std::filesystem::copy(real.empty() ? standIn : real, game, copy_options::recursive);
        for (const char* tool : {"follow.gd", "export_presets.cfg"}) {
            std::filesystem::copy(standIn / tool, game, copy_options::skip_existing);
        }
    }
    Finished exportInto(const QString& game, const QString& project, const QStringList& more = {}) const {
        return run(QStringList{"export", project, "--format", "egoventure", "-o", game} + more);
    }
    FolderContents filesOf(const QString& game) const { return contentsOfFolder(path(game).toStdString()); }
    static QString smallCase() { return source("tests/data/cases/hold_plate_and_crate.warren"); }

    /// Each dungeon of the game has its own folder. Its winning route is to be played, and any fatal one.
    void addDungeon(const QString& file) {
        const QString folder = QFileInfo(file).baseName();
        const Finished exported = exportInto("game", file, {"--option", "folder=" + folder});
        ASSERT_EQ(exported.status, 0) << exported.messages;
        const Project project = test::loadProject(std::filesystem::path(file.toStdString()));
        const Outcome outcome = Generator(project).generate(project.seed);
        ASSERT_TRUE(outcome.reach && !outcome.reach->winning.empty()) << folder.toStdString();
        for (const Route& route : {outcome.reach->fatal, outcome.reach->winning}) {
            if (!route.empty()) {
                games_.push_back(clickScript(outcome, route, folder.toStdString(), standInWindow));
            }
        }
        EXPECT_EQ(games_.back().at("wins"), true) << folder.toStdString();
    }

    void expectPlayable() const {
        int refusals = 0;
        for (const nlohmann::json& game : games_) {
            refusals += game.at("refusals").get<int>();
        }
        EXPECT_GT(refusals, 0) << "No shut door is tried";
        ASSERT_TRUE(writeFile(path("game/games.json"), QByteArray::fromStdString(games_.dump())));
        // Only the editor imports pictures, and this is the one way to make it do so and then stop.
        runGodot({"--export-pack", "pack", path("game.pck")});
        const std::string output = runGodot({"--fixed-fps", "60", "-s", "follow.gd"});
        EXPECT_EQ(QString::fromStdString(output).count("PLAYED "), std::ssize(games_)) << output;
        EXPECT_THAT(output, Not(testing::ContainsRegex("WRONG|Failed loading|Cannot open")));
    }

private:
    std::string runGodot(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
            environment.insert(name, path("home"));
        }
        QProcess godot;
        godot.setProcessEnvironment(environment);
        godot.start(WARREN_GODOT3, QStringList{"--path", path("game")} + arguments);
        const Finished finished = finish(godot);
        std::string said = finished.output + finished.messages;
        EXPECT_EQ(finished.status, 0) << said;
        EXPECT_THAT(said, Not(testing::ContainsRegex("SCRIPT ERROR|Parse Error")));
        return said;
    }

    nlohmann::json games_ = nlohmann::json::array();
};

TEST_F(EgoVenture, TheSamplesCanBeWonInGodot) {
    for (const std::string name : {"test_hall", "three_floors"}) {
        addDungeon(source("resources/samples/" + name + ".warren"));
    }
    expectPlayable();
}

TEST_F(EgoVenture, TheCasesFollowThePlayRulesInGodot) {
    for (const std::string name : {"hidden_lever_is_required", "hold_plate_and_crate", "key_spent_on_wrong_door",
                                   "once_plate", "one_way_before_the_lock", "socket_locks_the_way", "stocked_floor"}) {
        addDungeon(source("tests/data/cases/" + name + ".warren"));
    }
    expectPlayable();
}

TEST_F(EgoVenture, ThePuzzlesFollowThePlayRulesInGodot) {
    for (const std::string name : {"crate_undoes_a_lock", "heavy_key_is_used_up", "key_below_opens_a_door_above",
                                   "opened_then_locked", "toggles_in_an_airlock", "crates_go_round_by_a_key_door"}) {
        addDungeon(source("tests/data/puzzles/" + name + ".warren"));
    }
    expectPlayable();
}

TEST_F(EgoVenture, OddNamesStayTextAndSplitFloorsAreJoined) {
    QString text = QString::fromStdString(readText(smallCase().toStdString()));
    text.replace("\"crate\"", R"("../木箱 \"%s\" \\ ]\n[node")");
    nlohmann::json project = nlohmann::json::parse(text.toStdString());
    project["floors"][0]["id"] = "Этаж 2/\"b\"";
    project["scenes"] = {{"per_location", 2}};
    ASSERT_TRUE(writeFile(path("odd.warren"), QByteArray::fromStdString(project.dump())));
    addDungeon(path("odd.warren"));
    EXPECT_GT(QDir(path("game/scenes/odd")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    expectPlayable();
}

TEST_F(EgoVenture, IsTheSameOnAnyNumberOfThreadsAndWhenRepeated) {
    copyGame("other");
    ASSERT_EQ(exportInto("game", smallCase(), {"-j", "1"}).status, 0);
    ASSERT_EQ(exportInto("other", smallCase(), {"-j", "5"}).status, 0);
    EXPECT_TRUE(filesOf("game") == filesOf("other"));
    EXPECT_THAT(exportInto("game", smallCase()).messages, HasSubstr("files, unchanged"));
}

TEST_F(EgoVenture, SpellsOutARoomsDigitsOnlyWhenAsked) {
    ASSERT_TRUE(saveProject(projectOf({boxTemplate("box", {5, 5})}, "room_4"), path("p.warren")));
    for (const auto& [spells, name] : {std::pair("false", "room1"), std::pair("true", "room_four1")}) {
        ASSERT_EQ(exportInto("game", "p.warren", {"--option", QString("spell_digits=") + spells}).status, 0);
        EXPECT_EQ(QDir(path("game/scenes/warren/main")).entryList(QDir::Files), QStringList{name + QString(".tscn")});
        EXPECT_THAT(contents("game/warren/start.tscn"), HasSubstr(name));
    }
}

TEST_F(EgoVenture, KeepsADesignersPictures) {
    ASSERT_EQ(exportInto("game", smallCase()).status, 0);
    const QDir images(path("game/warren/images/main"));
    const QStringList names = images.entryList({"*.jpg"});
    ASSERT_TRUE(writeFile(images.filePath(names.at(0)), "painted"));
    EXPECT_THAT(exportInto("game", smallCase()).messages, HasSubstr("unchanged; kept 1 file of your own"));
    ASSERT_EQ(exportInto("game", smallCase(), {"--force", "--option", "width=96"}).status, 0);
    EXPECT_EQ(contents("game/warren/images/main/" + names.at(0)), "painted");
    EXPECT_EQ(QImage(images.filePath(names.at(1))).size(), QSize(96, 72));
}

TEST_F(EgoVenture, AddsToTheGamesOwnFilesOnce) {
    const std::string own = R"("res://scenes/it's \"mine\".tscn": [ 7, [ "res://scenes/b.tscn" ] ])";
    ASSERT_TRUE(
        writeFile(path("game/cache_map.tres"), QByteArray::fromStdString("[resource]\nmap = {\n" + own + "\n}\n")));
    ASSERT_EQ(exportInto("game", source("tests/data/cases/stocked_floor.warren")).status, 0);
    ASSERT_EQ(exportInto("game", smallCase(), {"--force"}).status, 0);
    EXPECT_THAT(contents("game/cache_map.tres"), HasSubstr(own));
    const QString state = QString::fromStdString(contents("game/game_state.gd"));
    EXPECT_EQ(state.count("export(Dictionary) var warren_state = {}\n"), 1);
    EXPECT_EQ(state.count("met_the_guard"), 1);
    EXPECT_EQ(QString::fromStdString(contents("game/core.gd")).count("res://warren/start.tscn"), 1);
}

TEST_F(EgoVenture, TheCacheMapListsExactlyTheScenesAndTheirWalks) {
    ASSERT_EQ(exportInto("game", crypt(), {"--seed", "1"}).status, 0);
    ASSERT_EQ(exportInto("game", crypt(), {"--seed", "2"}).status, 0);
    const std::string text = contents("game/cache_map.tres");
    const auto map = nlohmann::json::parse(text.substr(text.find('{')));
    const FolderContents scenes = filesOf("game/scenes");
    EXPECT_EQ(std::ssize(map), std::ranges::count_if(scenes, [](const auto& file) { return !file.second.empty(); }));
    const QRegularExpression target(R"x(target_scene = "(.*)")x");
    for (const auto& [scene, entry] : map.items()) {
        std::set<std::string> walks;
        const QString sceneText = QString::fromStdString(scenes.at(scene.substr(std::strlen("res://scenes/"))));
        for (const QRegularExpressionMatch& match : target.globalMatch(sceneText)) {
            walks.insert(match.captured(1).toStdString());
        }
        EXPECT_EQ(entry.at(1).get<std::set<std::string>>(), walks);
        EXPECT_GE(entry.at(0), 4 * 128 * 72 * 3 / 1024);
    }
}

TEST_F(EgoVenture, SaysWhatIsWrongWithTheGameAndWritesNothing) {
    const auto expectRefused = [&](const QStringList& options, const char* cause) {
        const FolderContents before = filesOf("game");
        const Finished finished = exportInto("game", smallCase(), options);
        EXPECT_EQ(finished.status, 1);
        EXPECT_THAT(finished.messages, HasSubstr(cause));
        EXPECT_TRUE(filesOf("game") == before);
    };
    expectRefused({"--option", "folder=My Crypt"}, "lower-case letters");
    expectRefused({"--option", "width=5"}, "5 x 72");
    ASSERT_TRUE(writeFile(path("game/cache_map.tres"), "[resource]\nmap = {\n<<<<<<< HEAD"));
    expectRefused({}, "cache_map.tres has no map");
    ASSERT_TRUE(writeFile(path("game/project.godot"), "config_version=5\n"));
    expectRefused({}, "Godot 4");
}

TEST_F(EgoVenture, WarnsOfACacheThatIsTooSmall) {
    EXPECT_THAT(exportInto("game", smallCase()).messages, Not(HasSubstr("warning")));
    ASSERT_TRUE(writeFile(path("game/configuration.tres"), "[resource]\ncache_maximum_size_megabyte = 0\n"));
    EXPECT_THAT(exportInto("game", smallCase()).messages, HasSubstr("cache holds 0 MB"));
}

} // namespace
} // namespace warren::test
