#include "core/io/layout_file.h"
#include "editor/graph/graph_session.h"
#include "editor/map/map_canvas.h"
#include "editor/sweep/sweep_session.h"
#include "editor/templates/template_canvas.h"
#include "tests/editor/journey/designer_test.h"
#include "tests/support/tile_rows.h"

#include <QTest>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

/// The steps of docs/tutorial.md, one function a section. Change the two together.
class Journey : public DesignerTest {
protected:
    const RoomTemplate& drawn() { return *document().currentTemplate(); }

    /// In the coordinates that the status bar shows. One tile is a click.
    void dragOverTiles(const std::vector<Point>& tiles) {
        const Point origin = widget<TemplateCanvas>("template.canvas").board().shown().origin;
        std::vector<QPointF> path;
        std::ranges::transform(tiles, std::back_inserter(path), [&](Point tile) { return centreOf(tile + origin); });
        dragThrough(path);
    }

    QPointF nodeOf(const std::string& room) {
        const GraphNode* node = workbench().service<GraphSession>()->scene().nodeOf(RoomId(room));
        if (node == nullptr) {
            throw std::runtime_error("The graph has no room named " + room);
        }
        return node->box().center();
    }

    void dragFromRim(const std::string& room, QPointF to) { dragThrough({nodeOf(room) + QPointF(0, 26), to}); }

    void rename(const QString& name) {
        keys("F2");
        enter(name);
    }

    void drawPlainRooms() {
        keys("Ctrl+T");
        enter("gallery");
        keys("R");
        dragOverTiles({{5, 3}, {11, 7}});
        EXPECT_EQ(drawn().tiles.size(), (Size{13, 9}));

        keys("Ctrl+T");
        enter("well");
        keys("3");
        dragOverTiles({{3, 3}, {5, 3}});
        keys("2");
        keys("B");
        for (const Point pillar : {Point{2, 2}, {6, 2}, {2, 4}, {6, 4}}) {
            dragOverTiles({pillar});
        }
        EXPECT_EQ(rowsOf(drawn().tiles),
                  (Rows{"#########", "#.......#", "#.#...#.#", "#..~~~..#", "#.#...#.#", "#.......#", "#########"}));
        photograph("tutorial-room");
    }

    void drawCorridor() {
        keys("Ctrl+Shift+T");
        enter("long_passage");
        keys("1");
        keys("R");
        dragOverTiles({{1, 1}, {6, 1}});
        keys("D");
        dragOverTiles({{7, 1}});
        EXPECT_EQ(rowsOf(drawn().tiles), (Rows{"########", "#......#", "########"}));
        EXPECT_EQ(drawn().doors.lines.size(), 2U);
        photograph("tutorial-corridor");
    }

    void makeSkullRoom() {
        clickOn("project.add.socket");
        enter("skull");
        clickOn("socket.green");
        clickOn("socket.skull");
        EXPECT_EQ(project().sockets,
                  (std::vector<Socket>{{SocketId("skull"), {0x3f, 0xb9, 0x50}, SocketSymbol::Skull}}));

        clickOn("project.add.set");
        enter("skull_rooms");
        keys("Ctrl+T");
        enter("skull_room");
        pick("template.door_socket", "skull");
        EXPECT_EQ(drawn().doors.mode, DoorMode::Simple);
        photograph("tutorial-skull-room");
    }

    void makeTransition() {
        keys("Ctrl+Shift+T");
        enter("transition");
        keys("D");
        dragOverTiles({{4, 1}});
        pick("door.socket", "skull");
        photograph("tutorial-transition");
    }

    void makeHybridRoom() {
        keys("Ctrl+T");
        enter("gatehouse");
        pick("template.door_mode", "Hybrid");
        clickOn("door.clear");
        dragOverTiles({{0, 2}, {0, 4}});
        dragOverTiles({{2, 0}, {6, 0}});
        pick("template.new_door_socket", "skull");
        dragOverTiles({{8, 2}, {8, 4}});
        EXPECT_EQ(drawn().doors.mode, DoorMode::Hybrid);
        EXPECT_EQ(drawn().doors.lines.size(), 3U);
        photograph("tutorial-hybrid");
    }

    void drawGraph() {
        keys("Ctrl+2");
        doubleClickAt(nodeOf("start") + QPointF(0, 120));
        rename("cellar");
        dragFromRim("start", nodeOf("cellar"));
        dragFromRim("cellar", nodeOf("store"));

        dragFromRim("cellar", nodeOf("cellar") + QPointF(0, 120));
        rename("ossuary");
        pick("room.set", "skull_rooms");

        dragFromRim("store", nodeOf("store") + QPointF(160, 0));
        rename("gate");
        pick("room.template", "gatehouse");
        dragFromRim("gate", nodeOf("gate") + QPointF(0, 120));
        rename("tomb");
        pick("room.set", "skull_rooms");
        dragThrough({(nodeOf("gate") + nodeOf("tomb")) / 2});
        pick("connection.corridor", "None: join directly");
        EXPECT_EQ(document().currentFloor()->rooms.size(), 8U);
        EXPECT_EQ(document().currentFloor()->connections.size(), 8U);
        photograph("tutorial-graph");
    }

    /// The templates on either side of each door that has a socket.
    std::vector<std::string> skullDoors() {
        const Layout& layout = generated().outcome.layout;
        const FloorLayout& floor = layout.floors.at(0);
        std::vector<std::string> doors;
        for (const PlacedDoor& door : floor.doors) {
            if (door.fromSocket) {
                doors.push_back(layout.templateOf(floor.rooms[door.fromRoom]).id.text() + " > " +
                                layout.templateOf(floor.rooms[door.toRoom]).id.text());
            }
        }
        return doors;
    }
};

TEST_F(Journey, FromANewProjectToAFloorThatSurvivesReopening) {
    photograph("tutorial-start");
    clickOn("start.new");
    EXPECT_TRUE(generated().isFound());
    drawPlainRooms();
    drawCorridor();
    makeSkullRoom();
    makeTransition();
    makeHybridRoom();
    drawGraph();

    keys("Ctrl+1");
    keys("Ctrl+Shift+A");
    ASSERT_TRUE(generated().isFound());
    EXPECT_EQ(workbench().problems(), Problems{});
    EXPECT_THAT(skullDoors(), testing::IsSupersetOf({"transition > skull_room", "gatehouse > skull_room"}));
    EXPECT_EQ(widget<MapCanvas>("previewCanvas").scene(), &generated().scenes.at(0));
    answer({scratchPath("tutorial.warren")});
    keys("Ctrl+S");
    photograph("tutorial-map");

    const Project saved = project();
    const std::string floor = writeLayout(generated().outcome.layout);
    restart();
    answer({scratchPath("tutorial.warren")});
    keys("Ctrl+O");
    EXPECT_EQ(project(), saved);
    EXPECT_EQ(writeLayout(generated().outcome.layout), floor);
}

TEST_F(Journey, FromTheSampleMapToTheTemplateOfARoom) {
    clickOn("start.crypt");
    // A wide floor fills the picture.
    const auto isWide = [](Box floor) { return 2 * floor.width() >= 3 * floor.height(); };
    for (int tries = 0; tries < 60 && !isWide(generated().scenes.at(0).bounds()); ++tries) {
        keys("F6");
    }
    ASSERT_TRUE(generated().isFound());
    const FloorScene& scene = generated().scenes.at(0);
    const auto goal = std::ranges::find(scene.rooms(), RoomRole::Goal, &FloorScene::RoomEntry::role);
    ASSERT_NE(goal, scene.rooms().end());
    const auto index = static_cast<std::size_t>(goal - scene.rooms().begin());
    const QPointF middle = areaOf(goal->labelArea).center();

    dragThrough({middle});
    EXPECT_EQ(document().selection().ids<RoomId>(), std::vector{RoomId(goal->name.toStdString())});
    photograph("editor");
    doubleClickAt(middle);
    EXPECT_EQ(workbench().currentPage()->id, pages::templates);
    EXPECT_EQ(drawn().id, generated().outcome.layout.templateOf(scene.floor().rooms[index]).id);
}

TEST_F(Journey, FromTheSampleToASweepAndAStar) {
    clickOn("start.crypt");
    keys("Ctrl+7");
    clickOn("sweep.last");
    keys("Ctrl+A");
    enter("300");
    SweepSession& session = *workbench().service<SweepSession>();
    const auto isDrawn = [&] {
        return session.state() == SweepSession::State::Finished && session.thumbnails().find(Seed{12}) != nullptr;
    };
    ASSERT_TRUE(QTest::qWaitFor(isDrawn, 60'000));
    EXPECT_EQ(session.summary().countOf(SeedResult::Safe), 300U);
    keys("Ctrl+B");
    EXPECT_EQ(project().starred, std::vector{project().seed});
    photograph("sweep");
}

} // namespace
} // namespace warren::test
