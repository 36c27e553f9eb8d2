#include "tests/cli/cli_test.h"
#include "tests/support/folder_contents.h"

#include <QDir>

namespace warren::test {
namespace {

using testing::HasSubstr;
using ExportCli = Cli;

TEST_F(ExportCli, RepeatsTheProjectsLastExportFromBesideTheProject) {
    Project project = warren::loadProject(crypt()).value();
    project.exports = {{"tmj", path("game/maps").toStdString(), {{"encoding", std::string("zlib")}}}};
    QDir().mkpath(path("work"));
    ASSERT_TRUE(saveProject(project, path("work/p.warren")));
    EXPECT_THAT(contents("work/p.warren"), HasSubstr(R"("folder": "../game/maps")"));
    EXPECT_EQ(run({"export", "work/p.warren"}).status, 0);
    EXPECT_EQ(run({"export", "--option", "encoding=zlib", crypt(), "--format", "tmj", "-o", "plain"}).status, 0);
    const auto filesIn = [&](const char* folder) {
        FolderContents files = contentsOfFolder(path(folder).toStdString());
        EXPECT_EQ(files.erase(".warren-export.json"), 1U);
        return files;
    };
    EXPECT_EQ(filesIn("game/maps"), filesIn("plain"));
}

TEST_F(ExportCli, NeedsForceToReplaceTheFilesOfAnotherProjectWhateverItsName) {
    Project project = warren::loadProject(crypt()).value();
    QDir().mkpath(path("repo"));
    const auto exportFrom = [&](const QString& file, const char* seed, const QStringList& more = {}) {
        return run(
            QStringList{"export", file, "--seed", seed, "--format", "tmx", "-o", QFileInfo(file).path() + "/out"} +
            more);
    };
    ASSERT_TRUE(saveProject(project, path("repo/a.warren")));
    ASSERT_TRUE(saveProject(project, path("repo/twin.warren")));
    project.name = "Other";
    ASSERT_TRUE(saveProject(project, path("repo/other.warren")));
    ASSERT_EQ(exportFrom("repo/a.warren", "1").status, 0);
    const FolderContents before = contentsOfFolder(path("repo").toStdString());
    for (const char* file : {"repo/twin.warren", "repo/other.warren"}) {
        const Finished refused = exportFrom(file, "2");
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.messages, HasSubstr(".tmx was exported from another project, ../a.warren"));
    }
    EXPECT_TRUE(contentsOfFolder(path("repo").toStdString()) == before);

    ASSERT_TRUE(saveProject(project, path("repo/a.warren")));
    ASSERT_TRUE(QDir().rename(path("repo"), path("moved")));
    EXPECT_EQ(exportFrom("moved/a.warren", "3").status, 0);
    EXPECT_EQ(exportFrom("moved/twin.warren", "2", {"--force"}).status, 0);
    EXPECT_EQ(exportFrom("moved/twin.warren", "4").status, 0);
    EXPECT_EQ(exportFrom("moved/a.warren", "3").status, 2);
}

TEST_F(ExportCli, NeedsForceToReplaceAnEditedFile) {
    const QStringList call{"export", crypt(), "--format", "tmx", "-o", "out"};
    ASSERT_EQ(run(call).status, 0);
    const std::string original = contents("out/tilesets/warren.tsx");
    ASSERT_TRUE(writeFile(path("out/tilesets/warren.tsx"), "mine"));
    const Finished refused = run(call);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.messages, HasSubstr("tilesets/warren.tsx was edited"));
    EXPECT_EQ(run(call + QStringList{"--force"}).status, 0);
    EXPECT_EQ(contents("out/tilesets/warren.tsx"), original);
}

TEST_F(ExportCli, ExplainsWrongCallsAndWritesNothing) {
    const std::vector<std::tuple<QStringList, int, std::string>> calls{
        {{crypt(), "--format", "doom", "-o", "out"}, 2, "not 'doom'"},
        {{crypt(), "--format", "tmx"}, 2, "name a folder"},
        {{crypt(), "--format", "tmx", "-o", "out", "--option", "encoding=zip"}, 2, "must be csv or zlib"},
        {{impossible(), "--format", "json", "-o", "out"}, 1, "error"}};
    for (const auto& [arguments, status, message] : calls) {
        const Finished finished = run(QStringList{"export"} + arguments);
        EXPECT_EQ(finished.status, status);
        EXPECT_THAT(finished.messages, HasSubstr(message));
    }
    EXPECT_FALSE(QFileInfo::exists(path("out")));
    EXPECT_THAT(run({"export", "--help"}).output, HasSubstr("encoding=csv (csv or zlib)"));
}

} // namespace
} // namespace warren::test
