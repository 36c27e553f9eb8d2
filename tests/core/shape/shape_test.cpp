#include "core/edit/template_content.h"
#include "core/model/random.h"
#include "tests/support/builders.h"
#include "tests/support/door_positions.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

RoomTemplate roomOfRows(const std::vector<std::string>& rows) {
    return {TemplateId("room"), tilesOf(rows)};
}

RoomTemplate randomBlob(Random& random) {
    RoomTemplate room{TemplateId("blob"), Grid<Tile>(Size{9, 7})};
    for (const Point tile : room.tiles.box().points()) {
        room.tiles[tile] = random.chance(0.12) ? Tile::Nothing : random.pick(std::array{Tile::Wall, Tile::Floor});
    }
    return room;
}

TEST(Outline, ABoxHasFourSidesThatShareCorners) {
    const Outline outline = outlineOf(boxTemplate("box", {5, 4}).tiles);
    EXPECT_THAT(outline.sides, ElementsAre(Side{Facing::North, {0, 0, 4, 0}}, Side{Facing::East, {4, 0, 4, 3}},
                                           Side{Facing::South, {0, 3, 4, 3}}, Side{Facing::West, {0, 0, 0, 3}}));
    EXPECT_THAT(outline.solid, ElementsAre(Box{0, 0, 4, 3}));
    EXPECT_EQ(outline.sideHolding({0, 0, 1, 0}), nullptr);
    EXPECT_EQ(outline.sideHolding({1, 0, 3, 0}), outline.sides.data());
}

TEST(Outline, AnInnerCornerEndsTwoSidesAndTakesNoDoor) {
    const RoomTemplate room = roomOfRows({"###", "#.#", "#.###", "#...#", "#####"});
    const Shape shape = shapeOf(room);
    EXPECT_EQ(shape.outline.sides.size(), 6U);
    EXPECT_TRUE(shape.outline.contains({2, 2}));
    EXPECT_FALSE(doorPositions(shape).contains(Box::at({2, 2})));
    EXPECT_TRUE(doorPositions(shape).contains(Box::at({3, 2})));
}

TEST(Outline, AHoleIsSolidAndHasNoSides) {
    const Outline outline =
        outlineOf(tilesOf({"#######", "#.....#", "#.###.#", "#.# #.#", "#.###.#", "#.....#", "#######"}));
    EXPECT_EQ(outline.sides.size(), 4U);
    EXPECT_THAT(outline.solid, ElementsAre(Box{0, 0, 6, 6}));
}

TEST(Outline, NoTilesOrOneRowHaveNone) {
    EXPECT_THAT(outlineOf({}).sides, IsEmpty());
    EXPECT_THAT(outlineOf(tilesOf({"####"})).solid, IsEmpty());
}

TEST(Outline, TheSolidBoxesCoverEveryBlockAndStopAtTheSides) {
    Random random(Seed{1});
    for (int round = 0; round < 100; ++round) {
        const RoomTemplate room = randomBlob(random);
        const Outline outline = outlineOf(room.tiles);
        const auto covers = [&](Box tiles) {
            return std::ranges::any_of(outline.solid, [&](Box box) { return box.contains(tiles); });
        };
        for (const Point tile : room.tiles.box().points()) {
            EXPECT_TRUE(!isBlock(room.tiles, tile) || covers(Box::spanning(tile, tile + Point{1, 1})));
        }
        for (const Side& side : outline.sides) {
            const Point first = side.tiles.topLeft();
            EXPECT_FALSE(covers(Box::spanning(first, first + stepAlongWall(side.facing) + stepTowards(side.facing))));
        }
    }
}

TEST(Shape, TransformingItMatchesTransformingTheDrawing) {
    Random random(Seed{2});
    for (int round = 0; round < 40; ++round) {
        RoomTemplate room = randomBlob(random);
        room.doors.simple.horizontal = WallDoors{true, 2, 1, 2};
        room.doors.simple.vertical = WallDoors{true, 1, 3, 1};
        for (const Transform transform : allTransforms) {
            const Shape turned = transformed(shapeOf(room), transform);
            const Shape redrawn = shapeOf(transformed(room, transform));
            EXPECT_EQ(turned.size, redrawn.size);
            EXPECT_EQ(turned.outline.sides, redrawn.outline.sides);
            EXPECT_THAT(turned.doors, testing::UnorderedElementsAreArray(redrawn.doors));
        }
    }
}

TEST(Shape, SimpleDoorsKeepTheirMargin) {
    RoomTemplate room = boxTemplate("box", {7, 5});
    room.doors.simple = {.length = 2, .margin = 2};
    EXPECT_THAT(doorPositions(room), ElementsAre(Box{2, 0, 3, 0}, Box{2, 4, 3, 4}, Box{3, 0, 4, 0}, Box{3, 4, 4, 4}));
}

TEST(Shape, SplitMarginsCountFromTheLeftAndTheTop) {
    RoomTemplate room = boxTemplate("box", {6, 6});
    room.doors.simple.horizontal = WallDoors{.enabled = false};
    room.doors.simple.vertical = WallDoors{true, 2, 3, 1};
    EXPECT_THAT(doorPositions(room), ElementsAre(Box{0, 3, 0, 4}, Box{5, 3, 5, 4}));
}

TEST(Shape, APitBehindTheWallSplitsARun) {
    RoomTemplate room = roomOfRows({"#######", "#..~..#", "#######"});
    room.doors.simple.length = 2;
    EXPECT_THAT(doorPositions(room), ElementsAre(Box{1, 0, 2, 0}, Box{1, 2, 2, 2}, Box{4, 0, 5, 0}, Box{4, 2, 5, 2}));
}

TEST(Shape, ADoorIsCutThroughAThickWall) {
    const RoomTemplate room = roomOfRows({"#####", "#####", "#####", "##.##", "#####"});
    EXPECT_THAT(doorPositions(room), ElementsAre(Box::at({0, 3}), Box::at({2, 0}), Box::at({2, 4}), Box::at({4, 3})));
    EXPECT_THAT(doorwayTiles(room.tiles, Box::at({2, 0}), Facing::North),
                ElementsAre(Point{2, 0}, Point{2, 1}, Point{2, 2}));
}

TEST(Shape, ATwoTileCorridorNeedsItsDoorsBackToBack) {
    const RoomTemplate bare = roomOfRows({"##", "##", "##", "##"});
    const Shape facing = shapeOf(withManualDoors(bare, {{{0, 1}, {0, 1}}, {{1, 1}, {1, 1}}}));
    EXPECT_TRUE(facing.isBareDoorway);
    EXPECT_EQ(facing.doors.size(), 2U);
    EXPECT_THAT(doorwayTiles(bare.tiles, Box::at({0, 1}), Facing::West), ElementsAre(Point{0, 1}, Point{1, 1}));
    EXPECT_THAT(shapeOf(withManualDoors(bare, {{{0, 1}, {0, 1}}, {{1, 2}, {1, 2}}})).doors, IsEmpty());
}

TEST(Shape, ALineTooShortForItsDoorIsNoWayOutOfABareDoorway) {
    RoomTemplate bare = roomOfRows({"##", "##", "##"});
    bare.doors = {.mode = DoorMode::Hybrid, .lines = {{{0, 1}, {0, 1}, 1}, {{1, 1}, {1, 1}, 2}}};
    EXPECT_THAT(shapeOf(bare).doors, IsEmpty());
}

TEST(Shape, AHybridLineMayRunIntoTheCornersAndEitherWay) {
    RoomTemplate room = boxTemplate("box", {5, 4});
    room.doors = {.mode = DoorMode::Hybrid, .lines = {{{4, 0}, {0, 0}, 2, SocketId("skull"), DoorRole::Exit}}};
    EXPECT_THAT(shapeOf(room).doors,
                ElementsAre(DoorRun{Facing::North, {1, 0, 3, 0}, 2, SocketId("skull"), DoorRole::Exit, 0}));
}

} // namespace
} // namespace warren::test
