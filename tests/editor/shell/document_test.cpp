#include "core/edit/parts.h"
#include "editor/document/document.h"
#include "tests/support/builders.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

class DocumentTest : public testing::Test {
protected:
    DocumentTest() {
        document.open(start);
        QObject::connect(&document, &Document::changed, [this](const ChangeSet& set) { changes.push_back(set); });
    }

    Project withWeight(double weight) const {
        Project project = start;
        project.templates[1].edit().weight = weight;
        return project;
    }

    const Project start = projectOf({boxTemplate("hall", {7, 7}), boxTemplate("cell", {5, 5})}, "a-b");
    const Subject cell = Subject::of(TemplateId("cell"));
    std::vector<ChangeSet> changes;
    Document document;
};

TEST_F(DocumentTest, ADraftShowsButIsNotKeptUntilCommitted) {
    document.preview(withWeight(2));
    document.preview(withWeight(3));
    EXPECT_EQ(document.project(), withWeight(3));
    EXPECT_EQ(document.committed(), start);
    EXPECT_FALSE(document.isModified());
    document.commit("Weigh");
    EXPECT_EQ(document.history().count(), 1);
    EXPECT_EQ(document.committed(), withWeight(3));
    ASSERT_EQ(changes.size(), 2U);
    EXPECT_THAT(changes[0].templates, testing::ElementsAre(TemplateId("cell")));
    EXPECT_FALSE(changes[0].templateList || changes[0].sets || !changes[0].floors.empty());
}

TEST_F(DocumentTest, CancellingRefusingAndChangingNothingLeaveNoStep) {
    document.preview(withWeight(2));
    document.cancel();
    document.preview(withWeight(2));
    EXPECT_FALSE(document.apply("Refused", std::unexpected(std::string("No."))));
    document.apply("Nothing", withWeight(1));
    document.select({cell});
    EXPECT_EQ(document.project(), start);
    EXPECT_FALSE(document.hasDraft());
    EXPECT_EQ(document.history().count(), 0);
}

TEST_F(DocumentTest, StepsMergeOnlyWithTheSameKeyAndSelection) {
    document.apply("Weigh", withWeight(2), {.mergeKey = "weight"});
    document.apply("Weigh", withWeight(3), {.mergeKey = "weight"});
    EXPECT_EQ(document.history().count(), 1);
    document.select({cell});
    document.apply("Weigh", withWeight(4), {.mergeKey = "weight"});
    EXPECT_EQ(document.history().count(), 2);
    document.apply("Weigh", withWeight(3), {.mergeKey = "weight"});
    EXPECT_EQ(document.history().count(), 1);
}

TEST_F(DocumentTest, UndoBringsBackTheSelection) {
    document.select({cell});
    EXPECT_EQ(document.selection().templateId.text(), "cell");
    document.apply("Delete", deletePart(start, cell));
    EXPECT_TRUE(document.selection().subjects.empty());
    EXPECT_EQ(document.selection().templateId.text(), "hall");
    EXPECT_TRUE(changes.back().templateList && changes.back().touches(TemplateId("cell")));
    document.undo();
    EXPECT_THAT(document.selection().subjects, testing::ElementsAre(cell));
}

} // namespace
} // namespace warren::test
