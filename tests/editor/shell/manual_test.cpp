#include "editor/files/file_actions.h"
#include "editor/help/manual.h"
#include "editor/host/files.h"
#include "tests/editor/support/editor_test.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

namespace warren::test {
namespace {

using ManualTest = EditorTest;

QString builtInPage(const QString& path) {
    return QString::fromUtf8(readFile(path).value_or(QByteArray()));
}

TEST_F(ManualTest, F1OpensTheTutorialOrThePageAboutWhatIsShown) {
    pressKeys("F1");
    const auto& view = widget<QTextBrowser>("manual.page");
    EXPECT_TRUE(view.toPlainText().startsWith("Tutorial"));
    open(newProject());
    for (const Page& page : workbench().allPages()) {
        workbench().showPage(page.id);
        trigger("help.manual");
        EXPECT_TRUE(QFile::exists(':' + view.source().path())) << qPrintable(page.id);
        EXPECT_NE(view.source().fileName(), "tutorial.md");
    }
}

TEST_F(ManualTest, ListsEveryPageAndSearchesThem) {
    trigger("help.manual");
    const auto& pages = widget<QListWidget>("manual.pages");
    EXPECT_EQ(pages.count(), QDir(":/manual/docs").entryList({"*.md"}).size());
    widget<QLineEdit>("manual.search").setText("luby SCHEDULE");
    const auto& view = widget<QTextBrowser>("manual.page");
    EXPECT_EQ(view.source().fileName(), "generator.md");
    EXPECT_EQ(view.textCursor().selectedText(), "Luby schedule");
    EXPECT_TRUE(pages.item(0)->isHidden());
}

TEST_F(ManualTest, EveryLinkLeadsToAPageAHeadingOrAPicture) {
    static const QRegularExpression link(R"(\]\(([\w./-]*)(?:#([\w-]+))?\))");
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    int count = 0;
    QFileInfoList pages = QDir(":/manual/docs").entryInfoList({"*.md"});
    pages << QFileInfo(":/manual/README.md");
    for (const QFileInfo& page : pages) {
        for (const QRegularExpressionMatch& match : link.globalMatch(builtInPage(page.filePath()))) {
            const QString target =
                match.captured(1).isEmpty() ? page.filePath() : QDir::cleanPath(page.dir().filePath(match.captured(1)));
            QStringList anchors{QString()};
            for (const QRegularExpressionMatch& title :
                 heading.globalMatch(target.endsWith(".md") ? builtInPage(target) : QString())) {
                anchors << anchorOf(title.captured(1));
            }
            EXPECT_TRUE(QFile::exists(target) && anchors.contains(match.captured(2)))
                << qPrintable(page.fileName() + ": " + match.captured());
            ++count;
        }
    }
    EXPECT_GT(count, 100);
}

} // namespace
} // namespace warren::test
