#include "core/io/project_file.h"
#include "core/model/random.h"
#include "editor/templates/board/board_commands.h"
#include "editor/templates/template_canvas.h"
#include "tests/editor/support/input.h"
#include "tests/support/builders.h"
#include "tests/support/door_positions.h"
#include "tests/support/tile_rows.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

constexpr Held rightButton{Qt::RightButton};
constexpr Held withShift{Qt::LeftButton, Qt::ShiftModifier};

/// A 7 by 5 room on a board, with no window.
class BoardTools : public testing::Test {
protected:
    const RoomTemplate& room() const { return *document.currentTemplate(); }
    Rows rows() const { return rowsOf(room().tiles); }
    int steps() { return document.history().index(); }

    static std::unique_ptr<Gesture> startStroke(Tool& tool, const std::vector<QPointF>& path, Held held = {}) {
        auto gesture = tool.press({path.front(), held.button, held.modifiers});
        for (std::size_t index = 1; gesture && index < path.size(); ++index) {
            gesture->update({path[index], held.button, held.modifiers, true});
        }
        return gesture;
    }

    static void stroke(Tool& tool, Point from, Point to, Held held = {}) {
        if (const auto gesture = startStroke(tool, {centreOf(from), centreOf(to)}, held)) {
            gesture->finish({centreOf(to), held.button, held.modifiers, true});
        }
    }

    static void tap(Tool& tool, Point cell, Held held = {}) {
        startStroke(tool, {centreOf(cell)}, held)->finish({centreOf(cell), held.button, held.modifiers});
    }

    void setDoors(Doors doors) {
        Drawing drawing = board.committed();
        drawing.room.doors = std::move(doors);
        board.apply("Doors", drawing);
    }

    void pinFixturesTo(const std::vector<Point>& tiles) {
        Project project = document.committed();
        for (const Point tile : tiles) {
            project.floors[0].edit().rooms[0].fixtures.push_back(
                {.kind = FixtureKind::Loot, .pin = FixturePin{room().id, tile}});
        }
        document.apply("Pin", project);
    }
    std::vector<Point> pins() const { return fixturePins(document.project(), room().id); }

    Document document{projectOf({boxTemplate("hall", {7, 5}), boxTemplate("cell", {3, 3})}, "a")};
    DrawingBoard board{document};
    TemplateTools tools{board};
};

TEST_F(BoardTools, AStrokeIsOneStepAndTheRoomStaysStillThroughUndoAndRedo) {
    stroke(tools.brush, {1, 2}, {-2, 2});
    EXPECT_EQ(rows(), (Rows{"   #######", "####.....#", "#........#", "####.....#", "   #######"}));
    EXPECT_EQ(steps(), 1);
    document.undo();
    EXPECT_EQ(board.shown().box(), (Box{0, 0, 6, 4}));
    document.redo();
    EXPECT_EQ(board.shown().box(), (Box{-3, 0, 6, 4}));
}

TEST_F(BoardTools, ACancelledStrokeLeavesNoTrace) {
    const Drawing before = board.shown();
    const auto gesture = startStroke(tools.rectangle, {centreOf({-5, -5}), centreOf({-4, -4})});
    EXPECT_EQ(board.faults().at(0).code, "island");
    gesture->cancel();
    EXPECT_EQ(board.shown(), before);
    EXPECT_EQ(room(), before.room);
    EXPECT_EQ(steps(), 0);
}

TEST_F(BoardTools, ShiftDrawsLinesAndRectanglesAndTheRightButtonErases) {
    board.setOptions({.kind = Tile::Pit});
    tap(tools.brush, {1, 1});
    tap(tools.brush, {1, 3}, withShift);
    stroke(tools.brush, {4, 1}, {5, 2}, withShift);
    tap(tools.brush, {1, 2}, rightButton);
    EXPECT_EQ(rows(), (Rows{"#######", "#~..~~#", "#...~~#", "#~....#", "#######"}));
}

TEST_F(BoardTools, FillStopsAtAnInnerWall) {
    board.setOptions({.kind = Tile::Wall});
    stroke(tools.line, {3, 1}, {4, 3}, withShift);
    board.setOptions({.kind = Tile::Pit});
    tap(tools.fill, {5, 2});
    EXPECT_EQ(rows(), (Rows{"#######", "#..#~~#", "#..#~~#", "#..#~~#", "#######"}));
}

TEST_F(BoardTools, AStrokePastTheSizeLimitSaysSoOnce) {
    const QSignalSpy messages(&board, &DrawingBoard::announced);
    stroke(tools.rectangle, {1, 1}, {90'000, 90'000});
    EXPECT_EQ(messages.size(), 1);
    EXPECT_EQ(steps(), 0);
}

TEST_F(BoardTools, APolygonIsEditedWithKeysAndIsOneStep) {
    board.setOptions({.kind = Tile::Pit});
    for (const Point corner : {Point{1, 1}, {3, 1}, {3, 2}, {1, 2}, {9, 9}}) {
        tap(tools.polygon, corner);
    }
    tools.polygon.key(Qt::Key_Backspace, {});
    tools.polygon.key(Qt::Key_Return, {});
    EXPECT_EQ(rows(), (Rows{"#######", "#~~~..#", "#~~~..#", "#.....#", "#######"}));
    EXPECT_EQ(steps(), 1);
    tap(tools.polygon, {4, 3});
    EXPECT_TRUE(tools.polygon.backOut());
    EXPECT_FALSE(tools.polygon.backOut());
}

TEST_F(BoardTools, DraggingACornerResizesTheRoom) {
    stroke(tools.reshape, {0, 0}, {3, -1});
    EXPECT_EQ(board.shown(), (Drawing{boxTemplate("hall", {4, 6}), {3, -1}}));
    stroke(tools.reshape, {6, 4}, {8, 2});
    EXPECT_EQ(board.shown(), (Drawing{boxTemplate("hall", {6, 4}), {3, -1}}));
}

TEST_F(BoardTools, ASplitWallMovesInParts) {
    tools.reshape.doubleClick({centreOf({3, 0})});
    stroke(tools.reshape, {5, 0}, {5, -1});
    EXPECT_EQ(rows(), (Rows{"   ####", "####..#", "#.....#", "#.....#", "#.....#", "#######"}));
}

TEST_F(BoardTools, MovedTilesSpoilNothingThatTheyPassOver) {
    board.setOptions({.kind = Tile::Pit});
    tap(tools.brush, {1, 1});
    board.setOptions({.kind = Tile::Wall});
    tap(tools.brush, {3, 1});
    tap(tools.select, {1, 1});
    stroke(tools.select, {1, 1}, {3, 2}, withShift);
    nudgeSelection(board, {1, 0});
    EXPECT_EQ(rows()[1], "#..#~.#");
    EXPECT_EQ(board.selectedArea(), Box::at({4, 1}));
    stroke(tools.select, {4, 1}, {5, 1}, {Qt::LeftButton, Qt::ControlModifier | Qt::AltModifier});
    EXPECT_EQ(rows()[1], "#..#~~#");
}

TEST_F(BoardTools, FixturePinsGoWithMovedTilesButNotWithCopiesOrThoseThatPassOver) {
    pinFixturesTo({{1, 1}, {3, 1}});
    stroke(tools.select, {1, 1}, {1, 2});
    stroke(tools.select, {1, 1}, {3, 1});
    EXPECT_EQ(pins(), (std::vector<Point>{{3, 1}, {3, 1}}));
    nudgeSelection(board, {1, 0});
    transformSelection(board, Transform::FlipY, "Flip");
    EXPECT_EQ(pins(), (std::vector<Point>{{4, 2}, {3, 1}}));
    stroke(tools.select, {4, 1}, {5, 1}, {Qt::LeftButton, Qt::ControlModifier | Qt::AltModifier});
    nudgeSelection(board, {0, 1});
    EXPECT_EQ(pins(), (std::vector<Point>{{4, 2}, {3, 1}}));
    board.selectArea(board.shown().box());
    nudgeSelection(board, {-9, 4});
    EXPECT_EQ(pins(), (std::vector<Point>{{4, 2}, {3, 1}}));
}

TEST_F(BoardTools, FixturePinsAndSpotsGoWithADraggedWall) {
    pinFixturesTo({{2, 0}, {0, 2}, {3, 2}});
    tap(tools.spot, {4, 0});
    stroke(tools.reshape, {3, 0}, {3, -2});
    EXPECT_EQ(pins(), (std::vector<Point>{{2, 0}, {0, 4}, {3, 4}}));
    EXPECT_EQ(room().spots, (std::vector<Point>{{4, 0}}));
    stroke(tools.reshape, {0, -2}, {-1, 1});
    EXPECT_EQ(pins(), (std::vector<Point>{{3, 0}, {0, 1}, {4, 1}}));
    EXPECT_EQ(room().spots, (std::vector<Point>{{5, 0}}));
}

TEST_F(BoardTools, TilesAndDoorsArePastedIntoAnotherTemplate) {
    setDoors({.mode = DoorMode::Manual, .lines = {{{2, 0}, {3, 0}, 1, SocketId("skull"), DoorRole::Exit}}});
    const RoomTemplate copied = room();
    stroke(tools.select, {-1, -1}, {9, 9});
    copySelection(board);
    document.select({Subject::of(TemplateId("cell"))});
    stroke(tools.rectangle, {0, 0}, {2, 2}, rightButton);
    pasteTiles(board, Point{20, 20});
    EXPECT_EQ(room().tiles, copied.tiles);
    EXPECT_EQ(room().doors, copied.doors);
    EXPECT_EQ(board.selectedArea(), (Box{17, 18, 23, 22}));
}

TEST_F(BoardTools, DrawingADoorOnASimpleRoomMakesItManualAndSaysSo) {
    const QSignalSpy messages(&board, &DrawingBoard::announced);
    tap(tools.door, {2, -1});
    EXPECT_EQ(steps(), 0);
    board.setOptions({.socket = SocketId("skull")});
    stroke(tools.door, {2, 0}, {3, 1});
    EXPECT_EQ(room().doors, (Doors{.mode = DoorMode::Manual, .lines = {{{2, 0}, {3, 0}, 1, SocketId("skull")}}}));
    EXPECT_THAT(board.selectedDoors(), testing::ElementsAre(0));
    EXPECT_EQ(messages.size(), 1);
    document.undo();
    EXPECT_EQ(room().doors, Doors{});
    EXPECT_FALSE(board.hasSelection());
}

TEST_F(BoardTools, ADoorIsResizedMovedAndErased) {
    tap(tools.door, {2, 0});
    startStroke(tools.door, {{3, 0.5}})->finish({centreOf({3, 0}), Qt::LeftButton, {}, true});
    EXPECT_EQ(lineTilesOf(room()), (std::vector{Box{2, 0, 3, 0}}));
    stroke(tools.door, {2, 0}, {6, 1});
    nudgeSelection(board, {0, 5});
    EXPECT_EQ(lineTilesOf(room()), (std::vector{Box{6, 2, 6, 3}}));
    tap(tools.door, {6, 3}, rightButton);
    EXPECT_THAT(room().doors.lines, testing::IsEmpty());
    EXPECT_EQ(steps(), 5);
}

TEST_F(BoardTools, DoorsAreSelectedByBoxAndToggledAndDeleted) {
    for (const Point cell : {Point{1, 0}, {3, 0}, {5, 0}, {3, 4}}) {
        tap(tools.door, cell);
    }
    stroke(tools.door, {-3, -3}, {9, 1});
    tap(tools.door, {3, 0}, withShift);
    deleteSelection(board);
    EXPECT_EQ(lineTilesOf(room()), (std::vector{Box::at({3, 0}), Box::at({3, 4})}));
}

TEST_F(BoardTools, AHybridLineTakesTheDoorLengthForNewLines) {
    setDoors({.mode = DoorMode::Hybrid});
    board.setOptions({.doorLength = 3});
    stroke(tools.door, {1, 4}, {4, 4});
    EXPECT_THAT(doorPositions(room()), testing::ElementsAre(Box{1, 4, 3, 4}, Box{2, 4, 4, 4}));
}

TEST_F(BoardTools, TheSocketForNewDoorsFollowsARenameAndADeletion) {
    Project project = document.project();
    project.sockets = {{SocketId("skull")}};
    document.apply("Add", project);
    board.setOptions({.socket = SocketId("skull")});
    project.sockets = {{SocketId("bone")}};
    document.apply("Rename", project);
    EXPECT_EQ(board.options().socket, SocketId("bone"));
    project.sockets.clear();
    document.apply("Delete", project);
    EXPECT_EQ(board.options().socket, std::nullopt);
}

TEST_F(BoardTools, RandomGesturesAreOneStepAtMostAndCanBeSavedAndUndone) {
    const Project start = document.project();
    const std::array<Tool*, 9> all{&tools.select, &tools.brush,   &tools.rectangle, &tools.line, &tools.fill,
                                   &tools.eraser, &tools.reshape, &tools.door,      &tools.door};
    Random random(Seed{5});
    for (int round = 0; round < 300; ++round) {
        const std::vector<Point> cells = board.shown().box().grown(1).points();
        const Point from = random.pick(cells);
        const Point to = random.pick(cells);
        const int before = steps();
        board.setOptions({.kind = static_cast<Tile>(random.between(1, 3))});
        Tool& tool = *random.pick(all);
        stroke(tool, from, to, random.pick(std::array{Held{}, Held{}, withShift, rightButton}));
        ASSERT_LE(steps(), before + 1);
        if (random.chance(0.2)) {
            transformSelection(board, random.pick(allTransforms), "Turn");
        } else if (random.chance(0.1)) {
            deleteSelection(board);
        }
        ASSERT_EQ(board.shown().room, room());
        ASSERT_EQ(readProject(writeProject(document.project()), "").value(), document.project());
    }
    while (steps() > 0) {
        document.undo();
    }
    EXPECT_EQ(document.project(), start);
}

} // namespace
} // namespace warren::test
