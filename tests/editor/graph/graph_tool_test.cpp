#include "editor/graph/graph_tool.h"

#include "core/edit/graph_edits.h"
#include "core/model/random.h"
#include "editor/graph/graph_commands.h"
#include "tests/support/builders.h"

#include <QTest>
#include <gtest/gtest.h>

namespace warren::test {
namespace {

/// The rooms a, b and c have no positions in the file, and show at x = 0, 160 and 320.
class GraphTools : public testing::Test {
protected:
    void dragOn(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
        const auto gesture = tool.press({from, Qt::LeftButton, modifiers});
        ASSERT_TRUE(gesture);
        gesture->update({(from + to) / 2, Qt::LeftButton, modifiers, from != to});
        gesture->finish({to, Qt::LeftButton, modifiers, from != to});
    }
    void clickOn(QPointF at, Qt::KeyboardModifiers modifiers = {}) { dragOn(at, at, modifiers); }
    const Floor& floor() const { return *document.currentFloor(); }
    int steps() { return document.history().count(); }

    const Project start = projectOf({boxTemplate("box", {5, 5})}, "a-b-c");
    Document document{start};
    GraphSession session{document};
    GraphTool tool{session, GraphTool::Mode::Select, {}};
};

TEST_F(GraphTools, ShowingAndSelectingLeaveTheFileAlone) {
    EXPECT_EQ(session.scene().nodes[2].position, (Point{320, 0}));
    clickOn({0, 0});
    clickOn({160, 0}, Qt::ShiftModifier);
    clickOn({240, 2}, Qt::ControlModifier);
    clickOn({0, 0}, Qt::ShiftModifier);
    EXPECT_EQ(session.selected(), (GraphPart{{RoomId("b")}, {ConnectionId("b-c")}}));
    clickOn({0, 200});
    EXPECT_TRUE(session.selected().empty());
    EXPECT_EQ(document.project(), start);
    EXPECT_FALSE(document.isModified());
}

TEST_F(GraphTools, ABoxSelectsRoomsAndTheConnectionsAmongThem) {
    dragOn({-100, -100}, {160, 100});
    EXPECT_EQ(session.selected(), (GraphPart{{RoomId("a"), RoomId("b")}, {ConnectionId("a-b")}}));
    dragOn({235, -50}, {245, 50});
    EXPECT_EQ(session.selected(), (GraphPart{{}, {ConnectionId("b-c")}}));
}

TEST_F(GraphTools, AMoveSnapsAndIsOneStep) {
    dragOn({160, 0}, {193, 67});
    EXPECT_EQ(floor().rooms[1].position, (Point{200, 60}));
    EXPECT_EQ(floor().rooms[2].position, (Point{320, 0}));
    EXPECT_EQ(steps(), 1);
    document.undo();
    EXPECT_EQ(document.project(), start);
    dragOn({160, 0}, {193, 67}, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(floor().rooms[1].position, (Point{160, 67}));
}

TEST_F(GraphTools, AMoveThatIsCancelledOrComesBackIsNoStep) {
    const auto gesture = tool.press({{0, 0}, Qt::LeftButton});
    gesture->update({{0, 100}, Qt::LeftButton, {}, true});
    EXPECT_EQ(session.scene().nodes[0].position, (Point{0, 100}));
    gesture->cancel();
    dragOn({0, 0}, {5, 5});
    EXPECT_EQ(document.project(), start);
    EXPECT_EQ(steps(), 0);
}

TEST_F(GraphTools, CtrlAltDragsACopy) {
    dragOn({-100, -100}, {160, 100});
    dragOn({0, 0}, {0, 120}, Qt::ControlModifier | Qt::AltModifier);
    EXPECT_EQ(session.selected(), (GraphPart{{RoomId("a_2"), RoomId("b_2")}, {ConnectionId("a_2-b_2")}}));
    EXPECT_EQ(floor().rooms[4].position, (Point{160, 120}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(GraphTools, ADragFromTheRimConnectsOrAdds) {
    dragOn({0, 26}, {158, 123});
    EXPECT_EQ(floor().rooms.back().position, (Point{160, 120}));
    dragOn({212, 120}, {320, 0});
    EXPECT_EQ(floor().connections.back().id, ConnectionId("room_1-c"));
    dragOn({0, 26}, {160, 0});
    dragOn({0, 26}, {0, 0});
    EXPECT_EQ(floor().connections.size(), 4U);
    EXPECT_EQ(steps(), 2);
}

TEST_F(GraphTools, ADoubleClickAddsOrInsertsARoom) {
    EXPECT_TRUE(tool.doubleClick({{0, 200}, Qt::LeftButton}));
    EXPECT_EQ(floor().connections.size(), 2U);
    EXPECT_TRUE(tool.doubleClick({{80, 0}, Qt::LeftButton}));
    EXPECT_EQ(floor().connections[0].to, RoomId("room_2"));
}

TEST_F(GraphTools, RoomsStayPutWhenSomethingElseChangesTheGraph) {
    session.scene();
    document.apply("Delete", deleteGraphPart(start, floor().id, {{RoomId("a")}})->project);
    EXPECT_EQ(session.scene().nodes[0].position, (Point{160, 0}));
}

TEST_F(GraphTools, MarksTheSubjectsOfProblemsOnThisFloor) {
    session.setProblems({{"x", Severity::Error, "", {Subject::of(floor().id, RoomId("b"))}},
                         {"y",
                          Severity::Warning,
                          "",
                          {Subject::of(floor().id, RoomId("b")), Subject::of(floor().id, ConnectionId("b-c")),
                           Subject::of(FloorId("other"), RoomId("a"))}}});
    EXPECT_EQ(session.scene().nodes[0].marks.problem, std::nullopt);
    EXPECT_EQ(session.scene().nodes[1].marks.problem, Severity::Error);
    EXPECT_EQ(session.scene().links[1].marks.problem, Severity::Warning);
}

TEST_F(GraphTools, ALargeFloorIsArrangedInTheBackground) {
    std::string pairs;
    for (int pair = 0; pair < 30; ++pair) {
        pairs += "a" + std::to_string(pair) + "-b" + std::to_string(pair) + " ";
    }
    document.open(projectOf({}, pairs));
    EXPECT_FALSE(session.isReady());
    EXPECT_FALSE(tool.press({{}, Qt::LeftButton}));
    ASSERT_TRUE(QTest::qWaitFor([&] { return session.isReady(); }, 60'000));
    EXPECT_EQ(session.scene().nodes.size(), 60U);
    EXPECT_FALSE(document.isModified());

    session.arrange();
    document.apply("Delete", deleteGraphPart(document.committed(), floor().id, {{RoomId("a0")}})->project);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !session.isArranging(); }, 60'000));
    EXPECT_EQ(steps(), 1);
}

TEST_F(GraphTools, RandomGesturesUndoAndRedoExactly) {
    Random random(Seed{8});
    const auto anywhere = [&] {
        const int x = 80 * random.between(0, 4);
        return QPointF(x, 26 * random.between(-1, 3));
    };
    for (int step = 0; step < 150; ++step) {
        const QPointF from = anywhere();
        dragOn(from, anywhere());
        if (const int command = random.below(12); command == 0) {
            graph_commands::duplicate(session);
        } else if (command == 1) {
            graph_commands::remove(session);
        } else if (command == 2) {
            graph_commands::reverse(session);
        } else if (command < 5) {
            tool.doubleClick({anywhere(), Qt::LeftButton});
        }
    }
    const Project end = document.project();
    ASSERT_GT(steps(), 30);
    document.history().setIndex(0);
    EXPECT_EQ(document.project(), start);
    document.history().setIndex(steps());
    EXPECT_EQ(document.project(), end);
}

} // namespace
} // namespace warren::test
