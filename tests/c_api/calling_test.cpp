#include "core/c_api/errors.h"
#include "tests/c_api/handles.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>
#include <latch>

namespace warren::test {
namespace {

using testing::HasSubstr;

TEST(CApi, NamesTheLineOfABadFile) {
    WarrenError error;
    EXPECT_EQ(loaded("{\n\n\"format\": ]", &error), nullptr);
    EXPECT_EQ(error.status, WARREN_BAD_FILE);
    EXPECT_THAT(error.message, testing::StartsWith("project:3"));
    EXPECT_EQ(loaded("", &error), nullptr);
    EXPECT_EQ(error.status, WARREN_BAD_FILE);
}

TEST(CApi, ReadsOnlyTheBytesGivenAndClearsAnOldError) {
    const std::string text = writeProject(loadCase("once_plate")) + "rubbish";
    WarrenError error{WARREN_BAD_FILE, "old"};
    EXPECT_NE(loaded(std::string_view(text).substr(0, text.size() - 7), &error), nullptr);
    EXPECT_EQ(error.status, WARREN_OK);
    EXPECT_STREQ(error.message, "");
}

TEST(CApi, RefusesAProjectThatNeedsAPlugin) {
    Project project = loadCase("once_plate");
    project.sockets.push_back({.id = SocketId("cave_1"), .rule = SocketRule{.plugin = "runes"}});
    WarrenError error;
    EXPECT_EQ(loaded(project, &error), nullptr);
    EXPECT_EQ(error.status, WARREN_NEEDS_PLUGIN);
    EXPECT_THAT(error.message, HasSubstr("Socket 'cave_1' needs the rule 'runes'"));
}

TEST(CApi, HasTheSocketRuleThatShipsWithWarren) {
    const auto statusOfJoining = [](const char* first, const char* second) {
        Project project = projectOf({boxTemplate("one", {5, 5}), boxTemplate("other", {5, 5})}, "a-b");
        project.sets = {{SetId("one"), {TemplateId("one")}}, {SetId("other"), {TemplateId("other")}}};
        for (std::size_t index = 0; const char* socket : {first, second}) {
            project.sockets.push_back({.id = SocketId(socket), .rule = SocketRule{.plugin = "tiers"}});
            project.templates[index].edit().doors.simple.socket = SocketId(socket);
            project.floors[0].edit().rooms[index].set = project.sets[index].id;
            ++index;
        }
        WarrenError error;
        generated(loaded(project), 1, &error);
        return error.status;
    };
    EXPECT_EQ(statusOfJoining("cave_1", "cave_2"), WARREN_OK);
    EXPECT_EQ(statusOfJoining("cave_1", "cave_3"), WARREN_IMPOSSIBLE);
}

TEST(CApi, AcceptsNullsAndIndexesPastTheEnd) {
    WarrenError error;
    EXPECT_EQ(warren_project_load(nullptr, 5, &error), nullptr);
    EXPECT_EQ(error.status, WARREN_BAD_ARGUMENT);
    EXPECT_EQ(warren_generate(nullptr, 1, nullptr, nullptr), nullptr);
    EXPECT_EQ(warren_layout_json(nullptr, nullptr), nullptr);
    EXPECT_EQ(warren_project_seed(nullptr), 0U);
    EXPECT_EQ(warren_verdict(nullptr), WARREN_VERDICT_NONE);
    EXPECT_STREQ(warren_remarks(nullptr), "");
    EXPECT_EQ(warren_floor(nullptr, 0), nullptr);
    warren_cancel(nullptr);
    warren_cancel_free(nullptr);
    warren_dungeon_free(nullptr);
    warren_project_free(nullptr);

    const DungeonHandle dungeon = generated(loaded(loadCase("once_plate")), 1);
    ASSERT_EQ(warren_floor_count(dungeon.get()), 1U);
    EXPECT_EQ(warren_floor(dungeon.get(), 1), nullptr);
    EXPECT_EQ(warren_cell(dungeon.get(), 1, 0, 0).tile, WARREN_TILE_NOTHING);
    EXPECT_EQ(warren_cell(dungeon.get(), 0, INT32_MIN, INT32_MAX).room, WARREN_NONE);
}

TEST(CApi, ReportsASpentBudget) {
    WarrenError error;
    EXPECT_EQ(generated(loaded(loadCase("rigid_long_loop")), 1, &error, {.budget = 1}), nullptr);
    EXPECT_EQ(error.status, WARREN_NOT_FOUND);
    EXPECT_STRNE(error.message, "");
}

TEST(CApi, TurnsExceptionsIntoErrors) {
    WarrenError error;
    EXPECT_EQ(guarded(&error, []() -> int* { throw std::bad_alloc(); }), nullptr);
    EXPECT_EQ(error.status, WARREN_OUT_OF_MEMORY);
    EXPECT_EQ(guarded(&error, []() -> int* { throw std::out_of_range("far out"); }), nullptr);
    EXPECT_EQ(error.status, WARREN_INTERNAL_ERROR);
    EXPECT_STREQ(error.message, "far out");
}

TEST(CApi, CutsALongMessageBetweenCharacters) {
    WarrenError error;
    report(&error, WARREN_BAD_FILE, std::string(1019, 'a') + "ééé");
    EXPECT_EQ(error.message, std::string(1019, 'a') + "...");
    report(&error, WARREN_BAD_FILE, std::string(1023, 'a'));
    EXPECT_EQ(error.message, std::string(1023, 'a'));
}

TEST(CApi, ThreadsShareAProjectAndADungeon) {
    const std::string text = readText(sourcePath("resources/samples/crypt.warren"));
    const ProjectHandle shared = loaded(text);
    const DungeonHandle sharedDungeon = generated(loaded(text), 9);
    const auto filesOf = [](const ProjectHandle& project, const DungeonHandle& dungeon, std::uint32_t threads) {
        std::string files = warren_layout_json(dungeon.get(), nullptr);
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            files += warren_layout_json(generated(project, seed, nullptr, {.threads = threads}).get(), nullptr);
        }
        return files;
    };
    std::vector<std::future<std::string>> results;
    for (const std::uint32_t threads : {0U, 1U, 2U, UINT32_MAX}) {
        results.push_back(
            std::async(std::launch::async, [&, threads] { return filesOf(shared, sharedDungeon, threads); }));
    }
    const std::string alone = filesOf(loaded(text), generated(loaded(text), 9), 0);
    for (auto& result : results) {
        EXPECT_EQ(result.get(), alone);
    }
}

TEST(CApi, AnotherThreadCancelsASearchThatWouldNeverEnd) {
    // A full binary tree is too crowded for the search, and no proof shows it.
    std::string tree;
    for (int room = 2; room < 256; ++room) {
        tree += fmt::format("r{}-r{} ", room / 2, room);
    }
    const ProjectHandle project = loaded(projectOf({boxTemplate("box", {6, 6})}, tree));
    WarrenCancel* cancel = warren_cancel_new();
    std::latch started(1);
    WarrenError error;
    auto result = std::async(std::launch::async, [&] {
        started.count_down();
        return generated(project, 1, &error, {.cancel = cancel, .budget = UINT64_MAX});
    });
    started.wait();
    EXPECT_NE(generated(loaded(loadCase("once_plate")), 1), nullptr);
    warren_cancel(cancel);
    EXPECT_EQ(result.get(), nullptr);
    EXPECT_EQ(error.status, WARREN_CANCELLED);

    EXPECT_EQ(generated(loaded(loadCase("once_plate")), 1, &error, {.cancel = cancel}), nullptr);
    EXPECT_EQ(error.status, WARREN_CANCELLED);
    warren_cancel_free(cancel);
}

} // namespace
} // namespace warren::test
