#include "core/pipeline/generator.h"
#include "editor/host/export/export_job.h"
#include "editor/host/export/folder_change.h"
#include "tests/cli/cli_test.h"
#include "tests/support/builders.h"
#include "tests/support/folder_contents.h"

#include <QDir>

#include <fmt/format.h>

#include <latch>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class ScriptedExporter : public Exporter {
public:
    using Script = std::function<ExportResult(const ExportInput&)>;
    ScriptedExporter(std::string id, Script script) : id_(std::move(id)), script_(std::move(script)) {}

    ExporterInfo info() const override { return {id_}; }
    ExportResult run(const ExportInput& input) const override { return script_(input); }

private:
    std::string id_;
    Script script_;
};

class ExportHost : public Cli {
protected:
    ExportOutcome runScript(const ScriptedExporter::Script& script, const std::string& format = "one") const {
        return ExportJob{
            .exporter = std::make_shared<ScriptedExporter>(format, script),
            .dungeon = Generator(projectOf({boxTemplate("box", {4, 4})}, "a")).generate(Seed{1}).dungeon,
            .folder = path("out"),
            .overwrite = force,
            .projectFile = projectFile,
            .draftId = draftId,
            .jobs = jobs,
            .cancelled = &cancelled,
            .onProgress = [this](std::size_t done, std::size_t count) { progress.emplace_back(done, count); }}
            .run();
    }
    ExportOutcome send(const std::vector<ExportedFile>& files, const std::string& format = "one") const {
        return runScript([&](const ExportInput&) { return Exported{files}; }, format);
    }
    void put(const QString& name, const char* text) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        ASSERT_TRUE(writeFile(path(name), QByteArray(text)));
    }
    FolderContents everything() const { return contentsOfFolder(path(".").toStdString()); }

    /// Each batch is one file, named by its number, and `meanwhile` runs before it is made.
    ExportOutcome sendBatches(std::size_t count, const std::function<void(std::size_t)>& meanwhile) const {
        return runScript([&](const ExportInput& input) {
            input.batches.run(count, [&](std::size_t batch) {
                meanwhile(batch);
                return std::vector<ExportedFile>{{"b/" + std::to_string(batch), "new", FilePolicy::Placeholder}};
            });
            return Exported{{{"main", "1"}}};
        });
    }

    bool force = false;
    QString projectFile;
    QString draftId;
    unsigned jobs = 1;
    std::atomic<bool> cancelled = false;
    mutable std::vector<std::pair<std::size_t, std::size_t>> progress;
};

TEST_F(ExportHost, ReplacesItsOwnFilesAndRemovesStaleOnes) {
    ASSERT_TRUE(send({{"a", "1"}, {"same", "1"}, {"deep/er/b", "1"}, {"c", "1"}}));
    put("out/c", "mine");
    const ExportOutcome again = send({{"a", "2"}, {"same", "1"}});
    EXPECT_EQ(again.value().summary(), "2 files, 1 of them unchanged; 1 old file removed");
    EXPECT_THAT(again->warnings, ElementsAre(HasSubstr("c is no longer part of the export")));
    FolderContents left = everything();
    EXPECT_EQ(left.erase("out/.warren-export.json"), 1U);
    EXPECT_EQ(left, (FolderContents{{"out/", ""}, {"out/a", "2"}, {"out/c", "mine"}, {"out/same", "1"}}));
}

TEST_F(ExportHost, StopsForEditedAndForeignFilesUnlessTold) {
    ASSERT_TRUE(send({{"a", "1"}, {"stale", "1"}}));
    put("out/a", "edited");
    put("out/b", "mine");
    const FolderContents before = everything();
    const std::vector<ExportedFile> files{{"new", "2"}, {"a", "2"}, {"b", "2"}};
    EXPECT_THAT(send(files).error().conflicts,
                ElementsAre("a was edited after it was exported", "b was not written by Warren"));
    EXPECT_EQ(everything(), before);
    force = true;
    ASSERT_TRUE(send(files));
    EXPECT_EQ(contents("out/a") + contents("out/b"), "22");
}

TEST_F(ExportHost, NeverTakesOverADesignersFileThatHappensToBeTheSame) {
    put("out/tiles.png", "art");
    ASSERT_TRUE(send({{"tiles.png", "art"}}));
    ASSERT_TRUE(send({{"other", "1"}}));
    EXPECT_EQ(contents("out/tiles.png"), "art");
}

TEST_F(ExportHost, KeepsAFileWhileAnyFormatNeedsIt) {
    ASSERT_TRUE(send({{"shared", "1"}, {"a", "1"}}));
    ASSERT_TRUE(send({{"shared", "1"}}, "two"));
    EXPECT_THAT(send({{"a", "1"}}).value().removed, ElementsAre());
    EXPECT_THAT(send({{"b", "1"}}, "two").value().removed, ElementsAre("shared"));
}

TEST_F(ExportHost, FollowsEachFilesPolicy) {
    using enum FilePolicy;
    put("out/game", "theirs");
    const auto sendAll = [&](const std::string& text) {
        return runScript([&](const ExportInput& input) {
            return Exported{{{"kept", text, Placeholder},
                             {"fresh", text, Placeholder},
                             {"start", text, Starter},
                             {"game", input.target.read("game").value() + text, Merged}}};
        });
    };
    ASSERT_TRUE(sendAll("1"));
    put("out/kept", "painted");
    force = true;
    ASSERT_TRUE(sendAll("2"));
    EXPECT_EQ(contents("out/kept") + contents("out/fresh") + contents("out/start"), "painted21");
    EXPECT_THAT(send({{"a", "1"}}).value().removed, ElementsAre("fresh"));
    EXPECT_EQ(contents("out/game"), "theirs12");
}

TEST_F(ExportHost, AFailureLeavesTheFolderAsItWas) {
    // The second file needs a folder where the first has just been put.
    const std::vector<ExportedFile> clashing{{"a", "2"}, {"made/x", "2"}, {"made/x/y", "2"}};
    EXPECT_THAT(send(clashing).error().message, HasSubstr("is not a folder"));
    EXPECT_EQ(everything(), FolderContents());
    ASSERT_TRUE(send({{"a", "1"}, {"stale/b", "1"}}));
    const FolderContents before = everything();
    force = true;
    EXPECT_FALSE(send(clashing));
    EXPECT_THAT(send({{"stale", "2"}}).error().message, HasSubstr("is not a file"));
    EXPECT_THAT(send({{"É", "1"}, {"é", "1"}}).error().message, HasSubstr("differ only in case"));
    EXPECT_EQ(runScript([](const ExportInput&) -> ExportResult { throw std::runtime_error("Oh."); }).error().message,
              "Oh.");
    EXPECT_EQ(everything(), before);
}

TEST_F(ExportHost, StaysInsideItsFolder) {
    put("beside/secret", "mine");
    ASSERT_TRUE(send({{"linked/secret", "mine"}}));
    QDir(path("out/linked")).removeRecursively();
    std::filesystem::create_directory_symlink(path("beside").toStdString(), path("out/linked").toStdString());
    std::filesystem::create_symlink(path("beside/none").toStdString(), path("out/dangling").toStdString());
    const FolderContents before = everything();
    force = true;
    for (const std::string& name : std::vector<std::string>{"../beside/x", path("beside/x").toStdString(), "linked/x",
                                                            "linked/secret", "dangling", ".warren-export.json"}) {
        EXPECT_FALSE(send({{name, "1"}})) << name;
    }
    EXPECT_EQ(everything(), before);
    ASSERT_TRUE(runScript([](const ExportInput& input) {
        EXPECT_FALSE(input.target.read("linked/secret"));
        EXPECT_FALSE(input.target.contains("../beside"));
        EXPECT_THAT(input.target.list("linked"), ElementsAre());
        EXPECT_THAT(input.target.list(""), ElementsAre("dangling", "linked"));
        return Exported();
    }));
    EXPECT_EQ(contents("beside/secret"), "mine");
}

TEST_F(ExportHost, MakesBatchesAtOnceAndListsThemInOrder) {
    jobs = 3;
    std::latch allUnderWay(3);
    const ExportOutcome outcome = sendBatches(3, [&](std::size_t) { allUnderWay.arrive_and_wait(); });
    EXPECT_THAT(outcome.value().files, ElementsAre("main", "b/0", "b/1", "b/2"));
    EXPECT_THAT(progress, ElementsAre(Pair(0, 3), Pair(1, 3), Pair(2, 3), Pair(3, 3)));
    EXPECT_EQ(contents("out/b/2"), "new");
}

TEST_F(ExportHost, PutsEachBatchOnDiskAndLeavesNothingWhenCancelled) {
    std::size_t begun = 0;
    const ExportOutcome outcome = sendBatches(100, [&](std::size_t batch) {
        ++begun;
        EXPECT_EQ(std::ranges::count(everything(), "new", &FolderContents::value_type::second), batch);
        cancelled = batch == 2;
    });
    EXPECT_EQ(outcome.error().cause, ExportFailure::Cause::Cancelled);
    EXPECT_EQ(begun, 3U);
    EXPECT_EQ(everything(), FolderContents());
}

TEST_F(ExportHost, ABatchThatFailsStopsTheExport) {
    jobs = 4;
    const auto failOnce = [](std::size_t batch) {
        if (batch == 5) {
            throw std::runtime_error("Oh.");
        }
    };
    EXPECT_EQ(sendBatches(20, failOnce).error().message, "Oh.");
    EXPECT_EQ(everything(), FolderContents());
}

TEST_F(ExportHost, KeepsAFileThatIsSavedDuringTheExport) {
    const auto paintTheFirst = [&](std::size_t batch) {
        if (batch == 1) {
            put("out/b/0", "painted");
        }
    };
    EXPECT_THAT(sendBatches(2, paintTheFirst).error().message, HasSubstr("b/0 was changed during the export"));
    EXPECT_EQ(everything(), (FolderContents{{"out/", ""}, {"out/b/", ""}, {"out/b/0", "painted"}}));
}

TEST_F(ExportHost, LeavesTheStagingOfARunningExportAlone) {
    FolderChange running(path("out").toStdString());
    const FileChange slow = running.stage(path("out/slow").toStdString(), "1");
    // Long enough for any lock to seem stale by its age.
    const QFileInfo lock = QDir(path("out")).entryInfoList({"*.lock"}, QDir::Files | QDir::Hidden).at(0);
    std::filesystem::last_write_time(lock.filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now() - std::chrono::hours(48));
    EXPECT_THAT(send({{"a", "1"}}).value().warnings, ElementsAre());
    running.commit({slow});
    EXPECT_EQ(contents("out/slow"), "1");
}

#ifdef Q_OS_UNIX
// Only a death test that forks shares this test's folder.
TEST_F(ExportHost, KeepsTheDesignersFilesThatAKilledExportHadMovedAside) {
    put("out/maps/mine", "work");
    put("out/.warren-staging-unlocked/0", "unknown");
    const auto dieBeforeTidying = [&] {
        FolderChange killed(path("out").toStdString());
        FileChange change = killed.stage(path("out/maps/mine").toStdString(), "new");
        killed.stage(path("out/other").toStdString(), "staged");
        change.replacesOwnFile = true;
        killed.commit({change});
        std::_Exit(0);
    };
    ASSERT_EXIT(dieBeforeTidying(), testing::ExitedWithCode(0), "");
    const auto holds = [&](const char* bytes) {
        return std::ranges::contains(everything(), bytes, &FolderContents::value_type::second);
    };
    ASSERT_TRUE(holds("staged"));
    for (int times = 0; times < 2; ++times) {
        EXPECT_THAT(send({{"a", "1"}}).value().warnings, ElementsAre(HasSubstr("your_files")));
    }
    EXPECT_THAT(everything(), testing::Contains(Pair(testing::EndsWith("/your_files/maps/mine"), "work")));
    EXPECT_FALSE(holds("staged"));
    EXPECT_TRUE(holds("unknown"));
}
#endif

TEST_F(ExportHost, AnUnsavedProjectKeepsItsFilesFromOthersAndOnceItIsSaved) {
    draftId = "first";
    ASSERT_TRUE(send({{"a", "1"}}));
    draftId = "second";
    EXPECT_THAT(send({{"a", "2"}}).error().conflicts, ElementsAre(HasSubstr("which was not saved")));
    draftId = "first";
    projectFile = path("p.warren");
    ASSERT_TRUE(send({{"a", "2"}}));
    draftId = "later";
    EXPECT_TRUE(send({{"a", "3"}}));
}

TEST_F(ExportHost, TakesOverWhatTheFirstReleaseExportedUnderItsName) {
    const std::string name = projectOf({boxTemplate("box", {4, 4})}, "a").name;
    const auto entry = [&](const char* file, const std::string& owners) {
        put(QString("out/") + file, "1");
        return fmt::format(R"({{"path": "{}", "exports": [{}],
            "sha256": "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"}})",
                           file, owners);
    };
    const std::string own = fmt::format(R"(["{}", "one"])", name);
    const std::string other = R"(["Other", "one"])";
    put("out/.warren-export.json",
        fmt::format(R"({{"format": "warren-export-manifest", "version": 1, "files": [{}, {}, {}, {}]}})",
                    entry("a", own), entry("stale", own), entry("shared", own + ',' + other), entry("theirs", other))
            .c_str());
    projectFile = path("p.warren");
    EXPECT_THAT(send({{"a", "2"}, {"shared", "2"}}).value().removed, ElementsAre("stale"));
    EXPECT_THAT(send({{"a", "3"}, {"theirs", "2"}}).error().conflicts,
                ElementsAre("theirs was exported from another project, 'Other'"));
}

TEST_F(ExportHost, ADamagedManifestVouchesForNothing) {
    ASSERT_TRUE(send({{"a", "1"}}));
    put("out/.warren-export.json", "<<<<<<< HEAD");
    EXPECT_THAT(send({{"a", "2"}}).error().conflicts, ElementsAre("a was not written by Warren"));
}

} // namespace
} // namespace warren::test
