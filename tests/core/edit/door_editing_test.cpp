#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "tests/support/builders.h"
#include "tests/support/door_positions.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

TEST(DoorModes, SimpleDoorsSurviveATripThroughTheOtherModes) {
    const std::array settings{SimpleDoors{}, SimpleDoors{2, 2, SocketId("skull")},
                              SimpleDoors{2, 1, {}, WallDoors{true, 2, 1, 3}, WallDoors{.enabled = false}}};
    for (const SimpleDoors& simple : settings) {
        RoomTemplate room = boxTemplate("box", {9, 7});
        room.doors.simple = simple;
        const RoomTemplate hybrid = withDoorMode(room, DoorMode::Hybrid);
        const RoomTemplate manual = withDoorMode(room, DoorMode::Manual);
        EXPECT_EQ(doorPositions(hybrid), doorPositions(room));
        EXPECT_EQ(doorPositions(manual), doorPositions(room));
        EXPECT_EQ(withDoorMode(hybrid, DoorMode::Manual), manual);
        EXPECT_EQ(withDoorMode(manual, DoorMode::Hybrid), hybrid);
        EXPECT_EQ(withDoorMode(hybrid, DoorMode::Simple), room);
        EXPECT_EQ(withDoorMode(manual, DoorMode::Simple), room);
    }
}

TEST(DoorModes, ManualDoorsSideBySideGainNoPositionBetweenThem) {
    const RoomTemplate room = withManualDoors(boxTemplate("box", {9, 7}), {{{1, 0}, {2, 0}}, {{3, 0}, {4, 0}}});
    EXPECT_EQ(doorPositions(withDoorMode(room, DoorMode::Hybrid)), doorPositions(room));
}

TEST(DoorModes, SocketsRolesAndUnfinishedDoorsAreCarriedOver) {
    const RoomTemplate room = withManualDoors(
        boxTemplate("box", {9, 7}),
        {{{1, 0}, {1, 0}, 1, SocketId("skull")}, {{2, 0}, {2, 0}, 1, {}, DoorRole::Exit}, {{3, 3}, {4, 3}}});
    EXPECT_EQ(withDoorMode(withDoorMode(room, DoorMode::Hybrid), DoorMode::Manual), room);
}

TEST(DoorModes, ErasingATileRemovesJustThePositionsThatCoverIt) {
    RoomTemplate room = boxTemplate("box", {9, 7});
    room.doors.simple.length = 2;
    const std::vector<Point> tiles{{2, 0}, {8, 3}};
    std::set<Box> expected = doorPositions(room);
    std::erase_if(expected, [&](Box door) { return door.contains(tiles[0]) || door.contains(tiles[1]); });
    EXPECT_EQ(doorPositions(withoutDoorsAt(room, tiles)), expected);
    EXPECT_EQ(doorPositions(withoutDoorsAt(withDoorMode(room, DoorMode::Manual), tiles)), expected);
    EXPECT_EQ(withoutDoorsAt(room, std::vector{Point{3, 3}}), room);
}

TEST(DoorPlacing, ADragSnapsToOneSideAndStopsShortOfItsCorners) {
    const Outline outline = outlineOf(boxTemplate("box", {7, 5}).tiles);
    EXPECT_EQ(draggedDoor(outline, {2, -1}, {20, 1}), (Box{2, 0, 5, 0}));
    EXPECT_EQ(draggedDoor(outline, {0, 0}, {0, 2}), (Box{0, 1, 0, 2}));
    EXPECT_EQ(draggedDoor(outline, {0, 0}, {2, 0}), (Box{1, 0, 2, 0}));
    EXPECT_EQ(draggedDoor(outline, {3, 2}, {3, 0}), std::nullopt);
}

TEST(DoorPlacing, ADragStaysOnTheSideWhereItBegan) {
    const Outline outline = outlineOf(tilesOf({"##", "##", "##"}));
    EXPECT_EQ(draggedDoor(outline, {0, 1}, {3, 1}), Box::at({0, 1}));
}

TEST(DoorPlacing, ACarriedDoorTurnsCornersButOnlyOntoSidesThatHoldIt) {
    const Outline outline = outlineOf(boxTemplate("box", {9, 5}).tiles);
    EXPECT_EQ(carriedDoor(outline, {1, 0, 2, 0}, 1, {5, 0}), (Box{4, 0, 5, 0}));
    EXPECT_EQ(carriedDoor(outline, {1, 0, 2, 0}, 0, {9, 3}), (Box{8, 2, 8, 3}));
    EXPECT_EQ(carriedDoor(outline, {1, 0, 4, 0}, 0, {9, 3}), (Box{4, 4, 7, 4}));
}

TEST(DoorPlacing, AStretchedDoorStaysOnItsSide) {
    const Outline outline = outlineOf(boxTemplate("box", {9, 5}).tiles);
    EXPECT_EQ(stretchedDoor(outline, {3, 0, 4, 0}, {4, 0}, {-5, 2}), (Box{1, 0, 4, 0}));
    EXPECT_EQ(resizedDoor(outline, {3, 0, 4, 0}, 3), (Box{3, 0, 5, 0}));
    EXPECT_EQ(resizedDoor(outline, {3, 0, 4, 0}, 6), (Box{2, 0, 7, 0}));
    EXPECT_EQ(resizedDoor(outline, {3, 0, 4, 0}, 60), (Box{1, 0, 7, 0}));
}

} // namespace
} // namespace warren::test
