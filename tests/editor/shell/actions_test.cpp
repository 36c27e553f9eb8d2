#include "editor/actions/shortcut_sheet.h"
#include "editor/host/files.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/files.h"

#include <QFile>
#include <QMultiHash>

namespace warren::test {
namespace {

using Actions = EditorTest;

TEST_F(Actions, NoTwoAnswerTheSameKey) {
    const auto isEverywhere = [](const ActionSpec& spec) { return spec.page.isEmpty() || spec.page == everyPage; };
    QMultiHash<QKeySequence, const ActionSpec*> owners;
    for (const auto& [spec, action] : workbench().actions().entries()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            for (const ActionSpec* other : owners.values(keys)) {
                EXPECT_FALSE(isEverywhere(spec) || isEverywhere(*other) || spec.page == other->page)
                    << qPrintable(keys.toString() + ": " + spec.id + " and " + other->id);
            }
            owners.insert(keys, &spec);
        }
    }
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

TEST_F(Actions, AreListedInTheManual) {
    const std::filesystem::path manual = sourcePath("docs/shortcuts.md");
    const std::string sheet =
        shortcutSheet(workbench().actions(), QKeySequence::PortableText).toStdString() +
        "\nThis page is made from the editor's own table of commands. To bring it up to date, run\n"
        "`WARREN_UPDATE_DOCS=1 packaging/dev test -R AreListedInTheManual`.\n";
    if (qEnvironmentVariableIsSet("WARREN_UPDATE_DOCS")) {
        ASSERT_TRUE(writeFile(QString::fromStdString(manual.string()), sheet));
    }
    EXPECT_EQ(readText(manual), sheet) << "Run this test with WARREN_UPDATE_DOCS=1";
}

} // namespace
} // namespace warren::test
