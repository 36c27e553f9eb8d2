#include "editor/files/file_actions.h"
#include "editor/host/files.h"
#include "editor/import/import_preview.h"
#include "editor/import/template_links.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/tile_rows.h"
#include "tests/support/tiled_maps.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QToolBar>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::HasSubstr;

class Importing : public EditorTest {
protected:
    Importing() {
        QImage tiles(32, 16, QImage::Format_RGB32);
        tiles.fill(Qt::gray);
        tiles.save(scratchPath("tiles.png"));
        writeMap({"#####", "#   #", "# 3 #", "#   #", "#####"});
    }

    QString mapPath() const { return scratchPath("cell.tmx"); }
    void writeMap(const Rows& rows) const { EXPECT_TRUE(writeFile(mapPath(), tmxRoom(rows))); }
    const RoomTemplate* cell() { return findById(project().templates, TemplateId("cell")); }
    FileKeeper& files() { return *workbench().service<FileKeeper>(); }

    QPushButton& readyButton() {
        EXPECT_TRUE(QTest::qWaitFor([&] {
            const auto* button = window().findChild<QPushButton*>("import.accept");
            return button != nullptr && button->isEnabled();
        }));
        return widget<QPushButton>("import.accept");
    }
    void importLinked() {
        open(newProject());
        answer({mapPath()});
        trigger("file.import");
        QSignalSpy checks(workbench().service<TemplateLinks>(), &TemplateLinks::checked);
        readyButton().click();
        ASSERT_TRUE(checks.wait());
    }
    bool becomesWide(int width) {
        return QTest::qWaitFor([&] { return cell()->tiles.width() == width; });
    }
    bool hasBrokenLink() { return std::ranges::contains(workbench().problems(), "link_broken", &Problem::code); }
};

TEST_F(Importing, TakesSeveralMapsAtOnce) {
    open(newProject());
    ASSERT_TRUE(QFile::copy(mapPath(), scratchPath("vault.tmx")));
    answer({mapPath() + '\n' + scratchPath("vault.tmx")});
    trigger("file.import");
    readyButton().click();
    EXPECT_NE(cell(), nullptr);
    EXPECT_NE(findById(project().templates, TemplateId("vault")), nullptr);
}

TEST_F(Importing, TheDialogShowsTheGuessAndTakesAnotherChoice) {
    open(newProject());
    answer({mapPath()});
    trigger("file.import");
    readyButton();
    EXPECT_EQ(widget<QComboBox>("import.walls").currentText().toStdString(), "Guess: layer 'Walls'");
    EXPECT_EQ(cell(), nullptr);

    auto& preview = dynamic_cast<ImportPreview&>(widget("import.preview"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return preview.picture().tiles.at({2, 2}) == Tile::Wall; }));
    QTest::mouseClick(&preview, Qt::LeftButton);
    EXPECT_EQ(widget<QListWidget>("import.values").item(1)->checkState(), Qt::Unchecked);
    EXPECT_TRUE(QTest::qWaitFor([&] { return preview.picture().tiles.at({2, 2}) == Tile::Floor; }));
    readyButton().click();
    ASSERT_NE(cell(), nullptr);
    EXPECT_EQ(rowsOf(cell()->tiles)[2], "#...#");
    EXPECT_EQ(document().currentTemplate(), cell());
    document().undo();
    EXPECT_EQ(project(), newProject());
}

TEST_F(Importing, ADropOnTheStartPageMakesAProject) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(mapPath())});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(QPointF(200, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &enter);
    QCoreApplication::sendEvent(&window(), &drop);
    readyButton().click();
    EXPECT_NE(cell(), nullptr);
    EXPECT_EQ(project().floors.size(), 1U);
    EXPECT_TRUE(document().isModified());

    QString offered;
    workbench().dialogs().fileToSave = [&](const QString&, const QString& suggestion, const QString&) {
        offered = suggestion;
        return QString();
    };
    trigger("file.save");
    EXPECT_EQ(offered.toStdString(), scratchPath("untitled.warren").toStdString());
}

TEST_F(Importing, TheStartPageHasAButtonForIt) {
    answer({mapPath()});
    widget<QPushButton>("start.import").click();
    readyButton().click();
    EXPECT_NE(cell(), nullptr);
}

TEST_F(Importing, ABadMapIsExplainedAndChangesNothing) {
    open(newProject());
    writeMap({"9"});
    answer({mapPath(), "OK"});
    trigger("file.import");
    EXPECT_TRUE(QTest::qWaitFor([&] { return lastQuestion().contains("tile id 9"); }));
    EXPECT_EQ(project(), newProject());
}

TEST_F(Importing, ALinkedTemplateFollowsItsMapInOneStep) {
    importLinked();
    const Project before = project();
    writeMap({"######", "#    #", "######"});
    ASSERT_TRUE(becomesWide(6));
    document().undo();
    EXPECT_EQ(project(), before);

    EXPECT_TRUE(writeFile(mapPath(), "<map"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return hasBrokenLink(); }));
    EXPECT_THAT(lastNotice(), HasSubstr("not well-formed XML"));
    EXPECT_EQ(project(), before);

    writeMap({"#######", "#     #", "#######"});
    EXPECT_TRUE(becomesWide(7));
    EXPECT_FALSE(hasBrokenLink());
}

TEST_F(Importing, AReloadKeepsALayerPaintedInWarren) {
    importLinked();
    Project edited = project();
    std::vector<ArtLayer>& art = edited.templates.back().edit().art;
    const ArtCell paint = art.at(0).cells[{0, 0}];
    art.push_back({.name = "moss", .cells = Grid<ArtCell>({5, 5})});
    art.back().cells[{1, 1}] = paint;
    document().apply("Paint", edited);
    writeMap({"######", "#    #", "######"});
    ASSERT_TRUE(becomesWide(6));
    ASSERT_EQ(cell()->art.size(), 2U);
    EXPECT_EQ(cell()->art[1].name, "moss");
    EXPECT_EQ(cell()->art[1].cells.at({1, 1}), paint);
}

TEST_F(Importing, AReloadThatClashesWithAnEditWaitsToBeAllowed) {
    importLinked();
    Project edited = project();
    edited.templates.back().edit().tiles[{1, 1}] = Tile::Pit;
    document().apply("Paint", edited);
    writeMap({"######", "#    #", "######"});
    const auto clashes = [&] { return std::ranges::contains(workbench().problems(), "link_clash", &Problem::code); };
    ASSERT_TRUE(QTest::qWaitFor(clashes));
    EXPECT_THAT(lastNotice(), HasSubstr("your edits to its tiles"));

    const Problems problems = workbench().problems();
    for (const char* reply : {"Cancel", "Replace"}) {
        EXPECT_EQ(project(), edited);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        answer({reply});
        workbench().openProblem(*std::ranges::find(problems, "link_clash", &Problem::code));
        widget<QToolBar>("fixes").actions().first()->trigger();
        readyButton().click();
    }
    EXPECT_EQ(cell()->tiles.width(), 6);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !clashes(); }));
}

TEST_F(Importing, ALinkSurvivesSaveAsAndCatchesUpOnOpening) {
    importLinked();
    Project edited = project();
    edited.templates.back().edit().weight = 2;
    document().apply("Paint", edited);
    QDir().mkpath(scratchPath("deep"));
    const QString path = scratchPath("deep/p.warren");
    answer({scratchPath("p.warren"), path});
    trigger("file.saveAs");
    trigger("file.saveAs");
    EXPECT_THAT(readFile(path)->toStdString(),
                testing::AllOf(HasSubstr("\"../cell.tmx\""), HasSubstr("\"../tiles.png\"")));

    QSignalSpy checks(workbench().service<TemplateLinks>(), &TemplateLinks::checked);
    ASSERT_TRUE(files().open(path));
    ASSERT_TRUE(checks.wait());
    edited.name = "p"; // The first save names it.
    EXPECT_EQ(project(), edited);

    files().close();
    writeMap({"######", "#    #", "######"});
    ASSERT_TRUE(files().open(path));
    EXPECT_TRUE(becomesWide(6));
}

TEST_F(Importing, AnExportedTemplateComesBackAsItself) {
    open(newProject());
    answer({scratchPath("hall.tmx"), scratchPath("hall.tmx")});
    trigger("template.export_tmx");
    trigger("file.import");
    QPushButton& button = readyButton();
    EXPECT_THAT(widget<QLabel>("import.report").text().toStdString(), HasSubstr("Updates template 'hall'"));
    button.click();
    Project unlinked = project();
    unlinked.templates[0].edit().source.reset();
    EXPECT_EQ(unlinked, newProject());
}

} // namespace
} // namespace warren::test
