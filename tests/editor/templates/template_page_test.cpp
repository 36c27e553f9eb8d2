#include "editor/templates/template_canvas.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"
#include "tests/support/door_positions.h"
#include "tests/support/tile_rows.h"

#include <QAbstractButton>
#include <QListWidget>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

class TemplatePage : public EditorTest {
protected:
    TemplatePage() {
        Project start = projectOf({boxTemplate("hall", {7, 5}), boxTemplate("cell", {3, 3})}, "a");
        start.sockets = {{SocketId("skull")}};
        start.sets.push_back({SetId("spare")});
        open(start);
        showPage(pages::templates);
    }

    TemplateCanvas& canvas() { return widget<TemplateCanvas>("template.canvas"); }
    const RoomTemplate& room() { return *document().currentTemplate(); }
};

TEST_F(TemplatePage, KeysPickToolsAndTheViewStaysStillAsTheRoomGrows) {
    const QTransform view = canvas().toScreen();
    pressKeys("R");
    drag(canvas(), {centreOf({-2, 1}), centreOf({1, 1})});
    pressKeys("3");
    pressKeys("B");
    click(canvas(), centreOf({5, 3}));
    EXPECT_EQ(rowsOf(room().tiles), (Rows{"##########", "#........#", "####.....#", "   #....~#", "   #######"}));
    EXPECT_EQ(canvas().toScreen(), view);
    EXPECT_EQ(canvas().status(), "(8, 3) pit");
    pressKeys("Z");
    EXPECT_EQ(room().tiles.size(), (Size{5, 10}));
}

TEST_F(TemplatePage, FixturePinsKeepToTheirTiles) {
    Project pinned = project();
    pinned.floors[0].edit().rooms[0].fixtures = {
        {.kind = FixtureKind::Loot, .pin = FixturePin{TemplateId("hall"), {5, 3}}},
        {.kind = FixtureKind::Loot, .pin = FixturePin{TemplateId("cell"), {1, 1}}}};
    document().apply("Pin", pinned);
    const auto pinOf = [&](std::size_t index) { return project().floors[0]->rooms[0].fixtures[index].pin->at; };
    pressKeys("R");
    drag(canvas(), {centreOf({-2, 1}), centreOf({1, 1})});
    EXPECT_EQ(pinOf(0), (Point{8, 3}));
    pressKeys("3");
    pressKeys("B");
    click(canvas(), centreOf({5, 3}));
    pressKeys("Z");
    ASSERT_EQ(room().tiles.size(), (Size{5, 10}));
    EXPECT_EQ(room().tiles.at(pinOf(0)), Tile::Pit);
    EXPECT_EQ(pinOf(1), (Point{1, 1}));
    pressKeys("Ctrl+Z");
    EXPECT_EQ(pinOf(0), (Point{8, 3}));
}

TEST_F(TemplatePage, AFaultIsMarkedWhileDrawingAndEscapeDropsTheStroke) {
    press(canvas(), centreOf({-3, 2}));
    EXPECT_TRUE(canvas().faultsAt({-3, 2}).contains("island"));
    EXPECT_EQ(canvas().faultsAt({3, 2}), "");
    pressKeys("Esc");
    release(canvas(), centreOf({-3, 2}));
    EXPECT_EQ(room(), boxTemplate("hall", {7, 5}));
}

TEST_F(TemplatePage, UndoInTheMiddleOfADragEndsTheDrag) {
    pressKeys("D");
    click(canvas(), centreOf({2, 0}));
    press(canvas(), centreOf({2, 0}));
    moveTo(canvas(), centreOf({4, 0}));
    document().undo();
    moveTo(canvas(), centreOf({5, 0}));
    release(canvas(), centreOf({5, 0}));
    EXPECT_EQ(room(), boxTemplate("hall", {7, 5}));
}

TEST_F(TemplatePage, CutAndPasteInPlaceGiveTheRoomBack) {
    pressKeys("Ctrl+A");
    pressKeys("Ctrl+X");
    EXPECT_EQ(room().tiles, Grid<Tile>{});
    pressKeys("Ctrl+Shift+V");
    EXPECT_EQ(room(), boxTemplate("hall", {7, 5}));
    EXPECT_TRUE(canvas().board().hasSelection());
    pressKeys("Esc");
    EXPECT_FALSE(canvas().board().hasSelection());
}

TEST_F(TemplatePage, ADoorTakesTheToolbarsSocketAndItsProperties) {
    pressKeys("D");
    choose(widget("template.new_door_socket"), "skull");
    drag(canvas(), {centreOf({1, 0}), centreOf({2, 0})});
    choose(widget("door.role"), "Exit");
    typeInto(widget("door.length"), "3");
    EXPECT_EQ(room().doors.lines, (std::vector<DoorLine>{{{1, 0}, {3, 0}, 1, SocketId("skull"), DoorRole::Exit}}));
}

TEST_F(TemplatePage, SplitSimpleDoorsKeepTheirPositionsAsHybridLines) {
    click(widget("template.door_split"));
    click(widget("template.horizontal"));
    typeInto(widget("template.vertical.length"), "2");
    typeInto(widget("template.vertical.margin_start"), "2");
    choose(widget("template.door_mode"), "Hybrid");
    EXPECT_EQ(room().doors.mode, DoorMode::Hybrid);
    EXPECT_THAT(doorPositions(room()), testing::ElementsAre(Box{0, 2, 0, 3}, Box{6, 2, 6, 3}));
}

TEST_F(TemplatePage, ConvertedDoorsAreClearedToDrawAfresh) {
    choose(widget("template.door_mode"), "Manual");
    EXPECT_EQ(room().doors.lines.size(), 16U);
    click(widget("door.clear"));
    click(canvas(), centreOf({0, 2}));
    EXPECT_EQ(lineTilesOf(room()), std::vector{Box::at({0, 2})});
}

TEST_F(TemplatePage, DoorsAreDuplicatedAndPastedWithoutTheirTiles) {
    pressKeys("D");
    choose(widget("template.new_door_socket"), "skull");
    canvas().setFocus();
    drag(canvas(), {centreOf({1, 0}), centreOf({2, 0})});
    pressKeys("Ctrl+D");
    hover(canvas(), centreOf({7, 2}));
    pressKeys("Ctrl+C");
    pressKeys("Ctrl+V");
    ASSERT_EQ(room().doors.lines.size(), 3U);
    EXPECT_EQ(room().doors.lines[1].tiles(), Box::spanning({3, 0}, {4, 0}));
    EXPECT_EQ(room().doors.lines[2].tiles(), Box::spanning({6, 2}, {6, 3}));
    EXPECT_EQ(room().doors.lines[2].socket, SocketId("skull"));
    EXPECT_EQ(canvas().board().selectedDoors(), std::vector<std::size_t>{2});
    EXPECT_EQ(room().tiles, boxTemplate("hall", {7, 5}).tiles);

    workbench().reveal({Subject::of(TemplateId("cell"))});
    pressKeys("Ctrl+V");
    EXPECT_EQ(lastNotice(), "The outline has no free place for 1 door.");
    EXPECT_EQ(room(), boxTemplate("cell", {3, 3}));
}

TEST_F(TemplatePage, WorkingOnTheCanvasBringsBackTheTemplatesProperties) {
    document().select({Subject::of(SocketId("skull"))});
    pressKeys("D");
    click(canvas(), centreOf({2, 0}));
    EXPECT_TRUE(widget("door.socket").isVisible());
}

TEST_F(TemplatePage, F2RenamesTheTemplateAndItsUses) {
    pressKeys("F2");
    EXPECT_TRUE(widget("template.name").hasFocus());
    typeInto(widget("template.name"), "nave");
    EXPECT_EQ(room().id, TemplateId("nave"));
    EXPECT_EQ(project().sets[0].templates[0], TemplateId("nave"));
}

TEST_F(TemplatePage, TheLastTransformCannotBeForbidden) {
    click(widget("template.transform.identity"));
    EXPECT_TRUE(widget<QAbstractButton>("template.transform.identity").isChecked());
    click(widget("template.transform.rot90"));
    click(widget("template.transform.identity"));
    EXPECT_EQ(room().transforms, std::vector{Transform::Rot90});
}

TEST_F(TemplatePage, PropertiesApplyToEverySelectedTemplate) {
    document().select({Subject::of(TemplateId("hall")), Subject::of(TemplateId("cell"))});
    typeInto(widget("template.weight"), "3");
    widget<QListWidget>("template.sets").item(1)->setCheckState(Qt::Checked);
    EXPECT_EQ(project().templates[0]->weight, 3);
    EXPECT_EQ(project().templates[1]->weight, 3);
    EXPECT_EQ(project().sets[1].templates, project().sets[0].templates);
}

} // namespace
} // namespace warren::test
