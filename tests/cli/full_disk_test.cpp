#include "core/model/limits.h"
#include "tests/cli/cli_test.h"
#include "tests/support/folder_contents.h"

#include <QDir>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace warren::test {
namespace {

TEST_F(Cli, AProjectTooLargeToOpenIsNotSaved) {
    ASSERT_TRUE(writeFile(path("p.warren"), QByteArray("old")));
    const auto saved = writeProjectFile(path("p.warren"), QByteArray(limits::fileBytes + 1, ' '));
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().cause, testing::HasSubstr("would not open again"));
    EXPECT_EQ(contents("p.warren"), "old");
}

#ifdef Q_OS_UNIX
/// A limit on the size of files stands for a full disk. Unless its signal is ignored, it kills in the middle of a
/// write.
class FullDisk : public Cli {
protected:
    void SetUp() override {
        for (const QStringList& command : commands("1", "tmx")) {
            ASSERT_EQ(run(command).status, 0);
        }
    }

    /// They write files both smaller and larger than Qt's buffer.
    static std::vector<QStringList> commands(const QString& seed, const QString& map) {
        return {{"import", source("tests/data/maps/room.") + map, "--into", "p.warren"},
                {"generate", crypt(), "--seed", seed, "-o", "floor.json"},
                {"generate", crypt(), "--seed", seed, "-o", "floor.svg"},
                {"export", crypt(), "--seed", seed, "--format", "tmx", "-o", "out"}};
    }

    void startLimited(QProcess& process, const QStringList& command, void (*onLimit)(int)) const {
        process.setChildProcessModifier([onLimit] {
            // Room for a lock file, and no more.
            const rlimit bytes{250, 250};
            const rlimit noCore{0, 0};
            setrlimit(RLIMIT_FSIZE, &bytes);
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGXFSZ, onLimit);
        });
        start(process, command);
    }

    FolderContents everything() const { return contentsOfFolder(path(".").toStdString()); }
};

TEST_F(FullDisk, IsNamedAndChangesNothing) {
    const FolderContents before = everything();
    for (const QStringList& command : commands("2", "ldtk")) {
        QProcess process;
        startLimited(process, command, SIG_IGN);
        const Finished finished = finish(process);
        EXPECT_EQ(finished.status, 2) << finished.messages;
        EXPECT_THAT(finished.messages, testing::HasSubstr("cannot be written: File too large"));
        EXPECT_TRUE(everything() == before) << finished.messages;
    }
}

TEST_F(FullDisk, AKillInTheMiddleOfAWriteLosesNothing) {
    const FolderContents before = everything();
    for (const QStringList& command : commands("2", "ldtk")) {
        QProcess process;
        startLimited(process, command, SIG_DFL);
        ASSERT_TRUE(process.waitForFinished(100'000));
        EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
    }
    const FolderContents after = everything();
    EXPECT_TRUE(std::ranges::includes(after, before));
    const auto staging = [&] {
        return QDir(path("out")).entryList({".warren-staging-*"}, QDir::AllEntries | QDir::Hidden);
    };
    EXPECT_FALSE(staging().empty());
    for (const QStringList& command : commands("2", "ldtk")) {
        EXPECT_EQ(run(command).status, 0);
    }
    EXPECT_TRUE(staging().empty());
}
#endif

} // namespace
} // namespace warren::test
