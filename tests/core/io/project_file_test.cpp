#include "core/io/project_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

TEST(ProjectFile, EveryCaseSurvivesSavingAndSavesToTheSameTextAgain) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/data/cases"))) {
        if (file.path().extension() == ".warren") {
            const Project project = loadProject(file.path());
            const std::string text = writeProject(project);
            const Project again = readProject(text, "saved").value();
            EXPECT_TRUE(again == project) << file.path();
            EXPECT_EQ(writeProject(again), text) << file.path();
            ++count;
        }
    }
    EXPECT_GE(count, 27);
}

} // namespace
} // namespace warren::test
