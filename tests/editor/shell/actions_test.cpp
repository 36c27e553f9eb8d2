#include "tests/editor/support/editor_test.h"

#include <QFile>

namespace warren::test {
namespace {

using Actions = EditorTest;

TEST_F(Actions, NoTwoAnswerTheSameKey) {
    EXPECT_EQ(workbench().actions().clashes().join('\n').toStdString(), "");
}

TEST_F(Actions, EachHasItsOwnIdAMenuATooltipAndKeysThatParse) {
    for (const auto& [spec, action] : workbench().actions().entries()) {
        SCOPED_TRACE(spec.id.toStdString());
        EXPECT_EQ(workbench().actions().find(spec.id), action);
        EXPECT_FALSE(spec.menu.isEmpty());
        EXPECT_FALSE(spec.tooltip.isEmpty());
        EXPECT_TRUE(spec.icon.isEmpty() || QFile::exists(":/icons/" + spec.icon + ".svg"));
        EXPECT_EQ(action->shortcuts().size(), spec.shortcuts.size());
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_NE(keys[0].key(), Qt::Key_unknown);
        }
    }
}

} // namespace
} // namespace warren::test
