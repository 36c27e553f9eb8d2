#include "core/edit/tile_painting.h"

#include "core/edit/tile_strokes.h"
#include "core/model/limits.h"
#include "core/model/random.h"
#include "core/shape/template_faults.h"
#include "tests/support/builders.h"
#include "tests/support/tile_rows.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

Drawing boxDrawing(Size size, std::vector<DoorLine> doors = {}) {
    return {withManualDoors(boxTemplate("box", size), std::move(doors))};
}

Drawing paintedBox(const Drawing& drawing, Box area, Tile kind) {
    return painted(drawing, area.points(), kind).value();
}

TEST(TilePainting, FloorGrowsWallsOnAnEmptyCanvas) {
    const Drawing drawing = paintedBox({}, {-7, 4, -6, 4}, Tile::Floor);
    EXPECT_EQ(rowsOf(drawing.room.tiles), (Rows{"####", "#..#", "####"}));
    EXPECT_EQ(drawing.origin, (Point{-8, 3}));
}

TEST(TilePainting, GrowingLeftShiftsTheDoorsThatStillFitAndDropsTheRest) {
    const Drawing before = boxDrawing({4, 3}, {{{0, 1}, {0, 1}}, {{3, 1}, {3, 1}}});
    const Drawing after = paintedBox(before, {-1, 1, 0, 1}, Tile::Floor);
    EXPECT_EQ(rowsOf(after.room.tiles), (Rows{"######", "#....#", "######"}));
    EXPECT_EQ(after.origin, (Point{-2, 0}));
    EXPECT_EQ(lineTilesOf(after.room), std::vector{Box::at({5, 1})});
}

TEST(TilePainting, ADoorThatWasAlreadyAstrayIsKept) {
    const Drawing after = paintedBox(boxDrawing({5, 5}, {{{2, 2}, {2, 2}}}), Box::at({1, 1}), Tile::Pit);
    EXPECT_EQ(lineTilesOf(after.room), std::vector{Box::at({2, 2})});
}

TEST(TilePainting, ABumpSplitsAHybridLine) {
    Drawing drawing{boxTemplate("box", {11, 4})};
    drawing.room.doors = {.mode = DoorMode::Hybrid, .lines = {{{1, 3}, {9, 3}, 2}}};
    EXPECT_EQ(lineTilesOf(paintedBox(drawing, Box::at({5, 3}), Tile::Floor).room),
              (std::vector<Box>{{1, 3, 3, 3}, {7, 3, 9, 3}}));
}

TEST(TilePainting, ALineThatRanIntoTheCornersLeavesNoDoorOnTheWallsBeside) {
    Drawing drawing{boxTemplate("box", {5, 4})};
    drawing.room.doors = {.mode = DoorMode::Hybrid, .lines = {{{0, 0}, {4, 0}}}};
    EXPECT_THAT(paintedBox(drawing, {1, 0, 3, 0}, Tile::Floor).room.doors.lines, testing::IsEmpty());
}

TEST(TilePainting, ErasingUndoesAStrayDabOfAnyKind) {
    const Drawing before = boxDrawing({5, 5});
    for (const auto& [tile, kind] : {std::pair{Point{0, 2}, Tile::Floor},
                                     {{9, 9}, Tile::Floor},
                                     {{2, 2}, Tile::Pit},
                                     {{2, 2}, Tile::Wall},
                                     {{-1, 2}, Tile::Wall}}) {
        EXPECT_EQ(erased(paintedBox(before, Box::at(tile), kind), std::vector{tile}), before);
    }
}

TEST(TilePainting, ErasingOuterWallCutsThoseTilesAndRebuildsBehindThem) {
    EXPECT_EQ(rowsOf(erased(boxDrawing({6, 5}), Box{4, -3, 9, 1}.points()).room.tiles),
              (Rows{"####  ", "#..#  ", "#..###", "#....#", "######"}));
}

TEST(TilePainting, ErasingFloorLeavesAWalledHole) {
    EXPECT_EQ(rowsOf(erased(boxDrawing({7, 7}), Box{2, 2, 4, 4}.points()).room.tiles),
              (Rows{"#######", "#.....#", "#.###.#", "#.# #.#", "#.###.#", "#.....#", "#######"}));
}

TEST(TilePainting, ErasingAllTheFloorLeavesNothing) {
    const Drawing after = erased(boxDrawing({5, 5}, {{{2, 0}, {2, 0}}}), Box{1, 1, 3, 3}.points());
    EXPECT_EQ(after.room.tiles, Grid<Tile>{});
    EXPECT_THAT(after.room.doors.lines, testing::IsEmpty());
}

TEST(TilePainting, ErasingFloorKeepsAThickWallWhole) {
    const Drawing thick{{TemplateId("thick"), tilesOf({"######", "######", "##..##", "######", "######"})}};
    EXPECT_EQ(rowsOf(erased(thick, std::vector{Point{2, 2}}).room.tiles),
              (Rows{"######", "######", "###.##", "######", "######"}));
}

TEST(TilePainting, ATemplateMayReachTheSizeLimitButNotPassIt) {
    const Drawing drawing = boxDrawing({3, 3});
    EXPECT_TRUE(painted(drawing, std::vector{Point{limits::templateSide - 2, 1}}, Tile::Floor));
    EXPECT_FALSE(painted(drawing, std::vector{Point{limits::templateSide - 1, 1}}, Tile::Floor));
    EXPECT_FALSE(pasted(drawing, {drawing.room, {limits::coordinate, 0}}));
}

TEST(TilePainting, FillTakesAnEnclosedAreaButNotTheOpenCanvas) {
    const Drawing ring{{TemplateId("ring"), tilesOf({"####", "#  #", "####", "##"})}, {5, 5}};
    EXPECT_THAT(fillRegion(ring, {6, 6}), testing::UnorderedElementsAre(Point{6, 6}, Point{7, 6}));
    EXPECT_THAT(fillRegion(ring, {8, 8}), testing::IsEmpty());
    EXPECT_THAT(fillRegion(ring, {-40, 8}), testing::IsEmpty());
}

TEST(TilePainting, RandomEditsNeverOpenTheOutlineOrStrandADoor) {
    Random random(Seed{3});
    Drawing drawing{boxTemplate("box", {9, 9})};
    for (int step = 0; step < 200; ++step) {
        if (const Outline outline = outlineOf(drawing.room.tiles); !outline.sides.empty()) {
            const Box free = random.pick(outline.sides).withoutCorners();
            drawing.room.doors.mode = DoorMode::Hybrid;
            drawing.room.doors.lines.resize(drawing.room.doors.lines.size() + (free.empty() ? 0 : 1),
                                            {free.topLeft(), free.bottomRight()});
        }
        const Point corner = random.pick(Box{-4, -4, 10, 10}.points());
        const Box area = brushAt(corner, random.between(1, 4));
        if (random.chance(0.25)) {
            Drawing piece = transformed(pieceOf(drawing, area), random.pick(allTransforms));
            piece.origin.x += 2;
            drawing = pasted(vacated(drawing, area), piece).value();
        } else {
            drawing = paintedBox(drawing, area, static_cast<Tile>(random.below(4)));
        }
        ASSERT_EQ(drawing, trimmed(drawing));
        for (const Problem& fault : templateFaults(drawing.room, shapeOf(drawing.room))) {
            ASSERT_THAT(fault.code, testing::Not(testing::AnyOf("open_outline", "door_off_outline"))) << step;
        }
    }
}

TEST(TilePainting, AMovedWallCarriesItsDoorAndCanBeMovedBack) {
    const Drawing drawing = boxDrawing({4, 3}, {{{0, 1}, {0, 1}}});
    const Drawing longer = withWallMoved(drawing, {Facing::West, {0, 0, 0, 2}}, 2).value();
    EXPECT_EQ(longer, (Drawing{boxDrawing({6, 3}, {{{0, 1}, {0, 1}}}).room, {-2, 0}}));
    EXPECT_EQ(withWallMoved(longer, {Facing::West, {-2, 0, -2, 2}}, -2), drawing);
}

TEST(TilePainting, AWallThatEndsInAnInnerCornerMovesCleanly) {
    const Rows low{"####  ", "#..#  ", "#..#  ", "#..###", "#....#", "######"};
    const Rows high{"####  ", "#..###", "#....#", "#....#", "#....#", "######"};
    const Drawing raised = withWallMoved({{.tiles = tilesOf(low)}}, {Facing::North, {3, 3, 5, 3}}, 2).value();
    EXPECT_EQ(rowsOf(raised.room.tiles), high);
    EXPECT_EQ(rowsOf(withWallMoved(raised, {Facing::North, {3, 1, 5, 1}}, -2)->room.tiles), low);
}

TEST(TilePieces, ClearingPavesOverPitsButErasesBareFloor) {
    const Drawing plain = boxDrawing({5, 3});
    EXPECT_EQ(cleared(paintedBox(plain, Box::at({1, 1}), Tile::Pit), {1, 1, 2, 1}), plain);
    EXPECT_EQ(rowsOf(cleared(plain, {1, 1, 2, 1}).room.tiles), (Rows{"###", "#.#", "###"}));
}

TEST(TilePieces, AMovedPitLeavesFloor) {
    const Drawing drawing = paintedBox(boxDrawing({5, 3}), Box::at({1, 1}), Tile::Pit);
    Drawing piece = pieceOf(drawing, Box::at({1, 1}));
    piece.origin.x += 2;
    EXPECT_EQ(rowsOf(pasted(vacated(drawing, Box::at({1, 1})), piece)->room.tiles), (Rows{"#####", "#..~#", "#####"}));
}

TEST(TilePieces, APastedEndWallLengthensACorridorAndBringsItsDoor) {
    const Drawing drawing = boxDrawing({4, 3}, {{{0, 1}, {0, 1}}, {{3, 1}, {3, 1}, 1, SocketId("skull")}});
    Drawing piece = pieceOf(drawing, {2, 0, 3, 2});
    piece.origin.x += 1;
    const RoomTemplate room = pasted(drawing, piece)->room;
    EXPECT_EQ(rowsOf(room.tiles), (Rows{"#####", "#...#", "#####"}));
    EXPECT_EQ(room.doors.lines, (std::vector<DoorLine>{{{0, 1}, {0, 1}}, {{4, 1}, {4, 1}, 1, SocketId("skull")}}));
}

TEST(TilePieces, PastingDoorsIntoASimpleRoomKeepsItsPositionsAsLines) {
    const Drawing piece = boxDrawing({3, 3}, {{{1, 0}, {1, 0}, 1, SocketId("skull")}});
    const RoomTemplate room = pasted({boxTemplate("simple", {3, 3})}, piece)->room;
    EXPECT_EQ(room.doors.mode, DoorMode::Hybrid);
    EXPECT_EQ(room.doors.lines.size(), 5U);
    EXPECT_EQ(pasted({}, piece)->room.doors, piece.room.doors);
}

TEST(TilePieces, EachTransformIsUndoneByItsInverse) {
    const Drawing drawing = boxDrawing({7, 4}, {{{1, 0}, {2, 0}}});
    for (const Transform transform : allTransforms) {
        EXPECT_EQ(transformed(transformed(drawing, transform), inverse(transform)), drawing);
    }
    EXPECT_EQ(lineTilesOf(transformed(drawing.room, Transform::Rot90)), (std::vector{Box{3, 1, 3, 2}}));
}

TEST(TileStrokes, ASlantingLineCanBeWalked) {
    EXPECT_THAT(lineTiles({0, 0}, {2, -1}), testing::ElementsAre(Point{0, 0}, Point{1, 0}, Point{1, -1}, Point{2, -1}));
    EXPECT_THAT(lineTiles({3, 3}, {3, 3}), testing::ElementsAre(Point{3, 3}));
}

TEST(TileStrokes, APolygonIsFilledButItsNotchIsNot) {
    const std::vector<Point> corners{{0, 0}, {2, 0}, {2, 2}, {4, 2}, {4, 4}, {0, 4}};
    EXPECT_EQ(polygonTiles(corners).size(), 21U);
    EXPECT_THAT(polygonTiles(corners), testing::Not(testing::Contains(Point{3, 1})));
}

TEST(TileStrokes, AWideBrushCoversEachTileOnce) {
    EXPECT_THAT(sweptByBrush(pathTiles(std::vector<Point>{{0, 0}, {2, 0}, {0, 0}}), 3),
                testing::UnorderedElementsAreArray(Box{-1, -1, 3, 1}.points()));
}

} // namespace
} // namespace warren::test
