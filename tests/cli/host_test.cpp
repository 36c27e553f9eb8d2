#include "core/model/limits.h"
#include "editor/host/samples.h"
#include "tests/cli/cli_test.h"

namespace warren::test {
namespace {

TEST(Host, SamplesAreBundledAsTheEditorWouldSaveThem) {
    const std::vector<Sample> samples = bundledSamples();
    ASSERT_FALSE(samples.empty());
    EXPECT_EQ(samples.front().project.name, "Crypt");
    for (const Sample& sample : samples) {
        EXPECT_EQ(readFile(sample.path).value().toStdString(), writeProject(sample.project));
    }
}

TEST(Host, AFileOverTheLimitIsRefused) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("huge.warren"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.resize(limits::fileBytes + 1));
    EXPECT_EQ(readFile(file.fileName()).error().cause, "the file is over the limit of 64 MB");
}

TEST(Host, AWriteReplacesTheFileAndLeavesNoOther) {
    const QTemporaryDir folder;
    ASSERT_TRUE(writeFile(folder.filePath("a"), "a longer first text"));
    ASSERT_TRUE(writeFile(folder.filePath("a"), "second"));
    EXPECT_EQ(readFile(folder.filePath("a")).value().toStdString(), "second");
    EXPECT_EQ(writeFile(folder.path(), "text").error().cause, "cannot be written: it is a folder");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
}

} // namespace
} // namespace warren::test
