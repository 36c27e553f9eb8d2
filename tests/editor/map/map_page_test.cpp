#include "core/io/layout_file.h"
#include "editor/host/files.h"
#include "editor/map/map_canvas.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

namespace warren::test {
namespace {

class MapPage : public EditorTest {
protected:
    MapPage() {
        Project project =
            withCorridors(projectOf({boxTemplate("box", {9, 9})}, "a-b-c"), {boxTemplate("link", {5, 5})});
        Floor cellar = *projectOf({}, "x-y").floors[0];
        cellar.id = FloorId("cellar");
        project.floors.emplace_back(cellar);
        open(project);
        showPage(pages::map);
        settle();
    }

    MapCanvas& map() { return widget<MapCanvas>("mapCanvas"); }
    QPointF middleOf(std::size_t room) { return areaOf(map().scene()->rooms()[room].bounds).center(); }
    std::vector<RoomId> selectedRooms() { return document().selection().ids<RoomId>(); }
};

TEST_F(MapPage, ATypedSeedGivesItsFloorAndNewSeedCanBeUndone) {
    typeInto(widget("seedBox"), "18446744073709551615");
    settle();
    const FloorLayout typed = Generator(project()).layOut(Seed{UINT64_MAX}).layout.floors[0];
    EXPECT_TRUE(map().scene()->floor() == typed);
    pressKeys("Shift+F5");
    settle();
    EXPECT_NE(controller().shown()->seed, Seed{UINT64_MAX});
    pressKeys("Ctrl+Z");
    settle();
    EXPECT_TRUE(map().scene()->floor() == typed);
}

TEST_F(MapPage, ASeedThatIsTooLargeIsRefused) {
    typeInto(widget("seedBox"), "18446744073709551616");
    EXPECT_EQ(project().seed, Seed{1});
    EXPECT_EQ(widget<QLineEdit>("seedBox").text(), "1");
}

TEST_F(MapPage, PickingAndTheDocumentsSelectionFollowEachOther) {
    click(map(), middleOf(1));
    EXPECT_EQ(selectedRooms(), std::vector{RoomId("b")});
    click(map(), middleOf(0), {.modifiers = Qt::ShiftModifier});
    click(map(), middleOf(1), {.modifiers = Qt::ShiftModifier});
    EXPECT_EQ(selectedRooms(), std::vector{RoomId("a")});
    click(map(), middleOf(3));
    EXPECT_EQ(document().selection().ids<ConnectionId>(), std::vector{ConnectionId("a-b")});

    const QRectF all = grown(areaOf(map().scene()->bounds()), 0.5);
    drag(map(), {all.topLeft(), all.center(), all.bottomRight()});
    EXPECT_EQ(selectedRooms().size(), 3U);

    document().select({Subject::of(FloorId("main"), RoomId("c"))});
    EXPECT_EQ(widget<MapCanvas>("previewCanvas").selectedRooms(), (std::vector{false, false, true, false, false}));
}

TEST_F(MapPage, HoveringNamesARoomAndADoubleClickOpensItsTemplate) {
    hover(map(), middleOf(3));
    EXPECT_TRUE(map().status().startsWith(QStringLiteral("Corridor from a to b \u00b7 Template: link")));
    doubleClick(map(), middleOf(3));
    EXPECT_EQ(document().selection().templateId, TemplateId("link"));
}

TEST_F(MapPage, TheChooserShowsAnotherFloor) {
    choose(widget("floorChooser"), "cellar");
    EXPECT_EQ(map().scene()->rooms()[0].name, "x");
}

TEST_F(MapPage, AFailureFadesTheLastFloorUnderABannerThatLeadsToTheCause) {
    const FloorScene* good = map().scene();
    Project broken = project();
    broken.floors[0].edit().rooms[1].set = SetId("missing");
    document().apply("Break", broken);
    settle();
    EXPECT_EQ(map().scene(), good);
    EXPECT_TRUE(map().isFaded());
    EXPECT_TRUE(widget("mapBanner").isVisible());
    EXPECT_TRUE(hasErrors(workbench().problems()));
    EXPECT_FALSE(workbench().actions().find("map.saveLayout")->isEnabled());
    click(widget("mapBannerButton"));
    EXPECT_EQ(selectedRooms(), std::vector{RoomId("b")});

    document().undo();
    settle();
    EXPECT_FALSE(map().isFaded());
    EXPECT_TRUE(widget("mapBanner").isHidden());
    EXPECT_FALSE(hasErrors(workbench().problems()));
}

TEST_F(MapPage, ASavedLayoutHasTheCommandLinesBytes) {
    const QTemporaryDir folder;
    trigger("map.saveLayout");
    widget<QLineEdit>("fileNameEdit").setText(folder.filePath("floor"));
    QMetaObject::invokeMethod(window().findChild<QFileDialog*>(), "accept");
    const QString path = folder.filePath("floor.json");
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(path); }, 30'000));
    const Outcome outcome = Generator(project()).generate(Seed{1});
    EXPECT_EQ(readFile(path).value().toStdString(), writeLayout(*outcome.dungeon, outcome.reach));
}

} // namespace
} // namespace warren::test
