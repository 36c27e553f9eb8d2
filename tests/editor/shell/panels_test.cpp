#include "editor/files/file_actions.h"
#include "editor/generation/generation_controller.h"
#include "editor/host/samples.h"
#include "editor/look/theme.h"
#include "editor/start/project_card.h"
#include "tests/editor/support/editor_test.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

class Panels : public EditorTest {
protected:
    Panels() { open(newProject()); }

    QTreeWidget& tree() { return widget<QTreeWidget>("project.tree"); }

    void clickPart(const QString& name) {
        QTreeWidgetItem* row = tree().findItems(name, Qt::MatchRecursive).at(0);
        tree().scrollToItem(row);
        tree().setFocus();
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualItemRect(row).center());
    }

    void clickRow(const QString& listName, int row) {
        auto& list = widget<QListWidget>(listName);
        QCoreApplication::processEvents();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    static void typeAndEnter(const QString& text) {
        typeInto(*QApplication::focusWidget(), text);
        QCoreApplication::processEvents();
    }
};

TEST_F(Panels, ANewSocketIsNamedColouredAndGivenASymbol) {
    click(widget("project.add.socket"));
    typeAndEnter("skull");
    click(widget("socket.red"));
    click(widget("socket.skull"));
    EXPECT_EQ(project().sockets.at(0), (Socket{SocketId("skull"), {0xe5, 0x48, 0x4d}, SocketSymbol::Skull}));
    answer({"#010203"});
    click(widget("socket.otherColour"));
    EXPECT_EQ(project().sockets[0].colour, (Colour{1, 2, 3}));
}

TEST_F(Panels, ARowOpensItsPageAndTakesTheEditKeys) {
    clickPart("chamber");
    EXPECT_EQ(workbench().currentPage()->id, pages::templates);
    pressKeys("F2");
    typeAndEnter("hall");
    EXPECT_EQ(lastNotice(), "Another template is already named 'hall'.");
    pressKeys("F2");
    typeAndEnter("cell");
    pressKeys("Ctrl+D");
    EXPECT_THAT(project().sets[0].templates, testing::ElementsAre(TemplateId("hall"), TemplateId("cell"),
                                                                  TemplateId("cell_2"), TemplateId("corner")));
    EXPECT_EQ(tree().selectedItems().at(0)->text(0), "cell_2");
}

TEST_F(Panels, DeletingSomethingInUseSaysWhereAndTheProblemsLeadThere) {
    clickPart("corridors");
    EXPECT_THAT(widget<QLabel>("set.users").text().toStdString(), testing::HasSubstr(">hub-goal</a>"));
    pressKeys("Del");
    EXPECT_EQ(lastNotice(), "Deleted set 'corridors', used by connection 'start-hub', connection 'hub-store' and "
                            "connection 'hub-goal'. Undo brings everything back.");
    ASSERT_TRUE(QTest::qWaitFor([&] { return hasErrors(workbench().problems()); }));
    clickRow("problems.list", 0);
    EXPECT_EQ(document().selection().subjects.at(0).id, "start-hub");
    pressKeys("Ctrl+Z");
    ASSERT_TRUE(QTest::qWaitFor([&] { return workbench().problems().empty(); }));
    EXPECT_EQ(widget<QListWidget>("problems.list").item(0)->text(), "No problems.");
}

TEST_F(Panels, ALongProblemIsShownWholeAndOnlyAClickShiftsACanvasInUse) {
    settle();
    Canvas& canvas = showPage(pages::templates);
    canvas.zoomBy(2);
    const int height = canvas.height();
    workbench().setProblems("test", {{.message = QString("The door is too long. ").repeated(50).toStdString()}});
    QApplication::processEvents();
    EXPECT_EQ(canvas.height(), height);
    const auto& list = widget<QListWidget>("problems.list");
    const auto isWhole = [&] { return list.viewport()->rect().contains(list.visualItemRect(list.item(0))); };
    EXPECT_FALSE(isWhole());
    click(*list.viewport());
    EXPECT_TRUE(QTest::qWaitFor(isWhole));
}

TEST_F(Panels, APassingMessageIsWholeAndLeavesThePageClear) {
    const auto& toast = widget<QLabel>("toast");
    const auto placeOf = [&](const QWidget& part) { return QRect(part.mapTo(&window(), QPoint()), part.size()); };
    for (const int sentences : {1, 20}) {
        workbench().notify(QString("The door is too long. ").repeated(sentences));
        EXPECT_TRUE(toast.isVisible() && window().rect().contains(placeOf(toast)));
        EXPECT_GE(toast.height(), toast.heightForWidth(toast.width()));
        EXPECT_FALSE(placeOf(toast).intersects(placeOf(*workbench().currentPage()->widget)));
    }
}

TEST_F(Panels, TheStartPageShowsEveryCardWhole) {
    trigger("file.close");
    QList<QAbstractButton*> cards = widget("startPage").findChildren<QAbstractButton*>();
    cards.removeIf([](const QWidget* button) { return dynamic_cast<const ProjectCard*>(button) == nullptr; });
    EXPECT_EQ(cards.size(), bundledSamples().size() + 1);
    const auto isWhole = [](const QWidget* card) { return card->visibleRegion() == card->rect(); };
    EXPECT_TRUE(QTest::qWaitFor([&] { return std::ranges::all_of(cards, isWhole); }));
    // At 125%, the descriptions take more lines.
    const int height = cards.front()->height();
    window().resize(1092, 600);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return cards.front()->height() > height && std::ranges::all_of(cards, isWhole); }));
}

TEST_F(Panels, TickingChangesASetAndANewTemplateJoinsTheSelectedOne) {
    clickPart("corridors");
    clickRow("set.members", 1);
    clickRow("set.members", 0);
    pressKeys("Ctrl+T");
    typeAndEnter("bend");
    EXPECT_THAT(project().sets[1].templates, testing::ElementsAre(TemplateId("hall"), TemplateId("bend")));
}

TEST_F(Panels, TheEditMenuServesTheRowWhileTheMenuBarHasFocus) {
    clickPart("corridors");
    window().menuBar()->setFocus();
    trigger("edit.duplicate");
    EXPECT_EQ(project().sets.back().id.text(), "corridors_2");
}

TEST_F(Panels, AToolKeyReachesTheCanvasFromARow) {
    clickPart("hall");
    pressKeys("C");
    pressKeys("R");
    EXPECT_EQ(document().selection().templateId.text(), "hall");
    EXPECT_TRUE(workbench().actions().find("template.rectangle")->isChecked());
}

TEST_F(Panels, UndoInABoxTakesBackWhatWasApplied) {
    clickPart("hall");
    typeInto(widget("template.door_length"), "3");
    ASSERT_TRUE(document().isModified());
    pressKeys("Ctrl+Z");
    EXPECT_FALSE(document().isModified());
}

TEST_F(Panels, FloorsAreAddedAndReordered) {
    trigger("project.new.floor");
    QTest::keyClicks(QApplication::focusWidget(), "cel");
    // The floor's picture arrives in the middle of the typing.
    ASSERT_TRUE(QTest::qWaitFor([&] { return workbench().service<GenerationController>()->isUpToDate(); }));
    QTest::keyClicks(QApplication::focusWidget(), "lar\r");
    QCoreApplication::processEvents();
    pressKeys("Alt+Up");
    EXPECT_EQ(project().floors.at(0)->id.text(), "cellar");
    EXPECT_FALSE(workbench().actions().find("project.moveUp")->isEnabled());
}

TEST_F(Panels, NamesStayTextInLinks) {
    clickPart("rooms");
    typeInto(widget("set.name"), "<b>&");
    clickPart("hall");
    EXPECT_THAT(widget<QLabel>("template.users").text().toStdString(), testing::HasSubstr("&lt;b&gt;&amp;"));
}

TEST_F(Panels, ThePaletteRunsCommandsAndJumpsToParts) {
    showPage(pages::map);
    pressKeys("Ctrl+K");
    typeAndEnter("theme sw");
    EXPECT_FALSE(theme().isDark);
    pressKeys("Ctrl+Shift+P");
    typeAndEnter("eraser");
    EXPECT_TRUE(workbench().actions().find("template.eraser")->isChecked());
    pressKeys("Ctrl+P");
    typeAndEnter("pass");
    EXPECT_EQ(document().selection().templateId.text(), "passage");
    pressKeys("Ctrl+P");
    pressKeys("Esc");
    EXPECT_TRUE(workbench().currentCanvas()->hasFocus());
}

TEST_F(Panels, TabHidesThePanelsOnlyFromACanvas) {
    widget("project.filter").setFocus();
    pressKeys("Tab");
    EXPECT_TRUE(tree().hasFocus());
    showPage(pages::templates);
    pressKeys("Tab");
    EXPECT_FALSE(tree().isVisible());
    pressKeys("Tab");
    EXPECT_TRUE(tree().isVisible() && widget("dock.preview").isVisible());
}

TEST_F(Panels, TheWindowFitsASmallLaptop) {
    for (const Page& page : workbench().allPages()) {
        workbench().showPage(page.id);
        QApplication::processEvents();
        EXPECT_EQ(window().size(), QSize(1366, 768));
        EXPECT_LE(window().minimumSizeHint().height(), 560) << "It must fit at 125% too";
        EXPECT_LE(widget("pageTabs").sizeHint().width(), widget("pageTabs").width()) << "No tab is out of view";
        EXPECT_GT(page.widget->width(), 640);
        EXPECT_GT(page.widget->height(), 400);
    }
}

TEST_F(Panels, ToolbarsGiveUpTheirWordsBeforeThePanelsAreSqueezed) {
    const auto wordless = [this] {
        return std::ranges::count(workbench().currentPage()->toolbarExtra->findChildren<QToolButton*>(),
                                  Qt::ToolButtonIconOnly, &QToolButton::toolButtonStyle);
    };
    const int properties = widget("dock.properties").width();
    const int parts = widget("dock.project").width();
    window().resize(1024, 600);
    for (const Page& page : workbench().allPages()) {
        workbench().showPage(page.id);
        QApplication::processEvents();
        EXPECT_EQ(window().width(), 1024);
        EXPECT_EQ(widget("dock.properties").width(), properties) << page.id.toStdString();
        EXPECT_EQ(widget("dock.project").width(), parts) << page.id.toStdString();
    }
    workbench().showPage("play");
    EXPECT_TRUE(QTest::qWaitFor([&] { return wordless() > 0; }));
    window().resize(1366, 768);
    EXPECT_TRUE(QTest::qWaitFor([&] { return wordless() == 0; }));
}

TEST_F(Panels, EveryTabStaysInViewInANarrowWindow) {
    window().resize(1092, 600);
    for (const Page& page : workbench().allPages()) {
        workbench().showPage(page.id);
        QApplication::processEvents();
        EXPECT_LE(widget("pageTabs").sizeHint().width(), widget("pageTabs").width()) << page.id.toStdString();
    }
}

} // namespace
} // namespace warren::test
