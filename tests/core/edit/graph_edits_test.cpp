#include "core/edit/graph_edits.h"

#include "core/edit/graph_clipping.h"
#include "core/edit/graph_names.h"
#include "core/io/project_file.h"
#include "core/model/limits.h"
#include "core/model/random.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

#include <set>

namespace warren::test {
namespace {

class GraphEdits : public testing::Test {
protected:
    /// Room a has a lever for the door between b and c.
    GraphEdits() {
        Floor& edited = editFloor(project, id);
        edited.rooms[0].fixtures.push_back({.kind = FixtureKind::Switch, .door = ConnectionId("b-c")});
        edited.rerolls.push_back({Seed{1}, {b}});
        project = withRoomPositions(project, id, {{0, 0}, {160, 0}, {320, 0}});
    }

    GraphEdit keep(const GraphResult& result) {
        project = result.value().project;
        return *result;
    }
    const Floor& floor() const { return *project.floors[0]; }
    std::optional<ConnectionId> leverDoor(std::size_t room = 0) const { return floor().rooms[room].fixtures[0].door; }

    const FloorId id{"main"};
    const RoomId a{"a"};
    const RoomId b{"b"};
    const RoomId c{"c"};
    Project project = withCorridors(projectOf({boxTemplate("box", {5, 5})}, "a-b-c"), {boxTemplate("passage", {3, 5})});
};

TEST_F(GraphEdits, ANewRoomTakesItsNeighboursSetAndCorridor) {
    setRoomSet(project, id, {c}, SetId("crypt"));
    EXPECT_EQ(keep(addRoom(project, id, {1, 2}, c)).part.rooms, std::vector{RoomId("room_1")});
    EXPECT_EQ(floor().rooms.back(), (Room{.id = RoomId("room_1"), .set = SetId("crypt"), .position = Point{1, 2}}));
    EXPECT_EQ(floor().connections.back(),
              (Connection{ConnectionId("c-room_1"), c, RoomId("room_1"), SetId("corridors")}));
}

TEST_F(GraphEdits, ARoomOffTheGoalTakesTheCommonSet) {
    setRoomSet(project, id, {c}, SetId("boss"));
    setRoomRole(editFloor(project, id), {c}, RoomRole::Goal);
    keep(addRoom(project, id, {}, c));
    EXPECT_EQ(floor().rooms.back().set, SetId("rooms"));
}

TEST_F(GraphEdits, AConnectionBetweenTwoSetsReusesTheirTransition) {
    setRoomSet(project, id, {c}, SetId("crypt"));
    editFloor(project, id).connections[1].corridor = SetId("transition");
    keep(connectRooms(project, id, {c, a}));
    EXPECT_EQ(floor().connections.back().corridor, SetId("transition"));
}

TEST_F(GraphEdits, AProjectWithNoSetsGetsOne) {
    project.sets.clear();
    editFloor(project, id) = Floor{id};
    keep(addRoom(project, id, {}));
    ASSERT_EQ(project.sets.size(), 1U);
    EXPECT_EQ(floor().rooms[0].set, project.sets[0].id);
}

TEST_F(GraphEdits, RefusesLoopsDoublesAndBadNames) {
    EXPECT_EQ(connectRooms(project, id, {a, a}).error(), "A room cannot be connected to itself.");
    EXPECT_EQ(connectRooms(project, id, {b, a}).error(), "'b' and 'a' are already connected.");
    EXPECT_EQ(connectRooms(project, id, {a, RoomId("z")}).error(), "This floor has no room named 'z'.");
    EXPECT_EQ(renameRoom(project, id, a, "b").error(), "This floor already has a room named 'b'.");
    EXPECT_FALSE(renameRoom(project, id, a, ""));
    EXPECT_FALSE(renameConnection(project, id, ConnectionId("a-b"), "b-c"));
    EXPECT_EQ(renameRoom(project, id, b, "b")->project, project);
}

TEST_F(GraphEdits, RenamingUpdatesConnectionsFixturesAndRerolls) {
    keep(renameConnection(project, id, ConnectionId("a-b"), "gate"));
    keep(renameRoom(project, id, b, "hall"));
    EXPECT_EQ(wholeGraph(floor()).connections, (std::vector{ConnectionId("gate"), ConnectionId("hall-c")}));
    EXPECT_EQ(floor().connections[0].to, RoomId("hall"));
    EXPECT_EQ(leverDoor(), ConnectionId("hall-c"));
    EXPECT_EQ(floor().rerolls[0].rooms, std::vector{RoomId("hall")});
}

TEST_F(GraphEdits, ReversingKeepsTheWayTheRoomsLie) {
    editFloor(project, id).connections[1].direction = Facing::North;
    keep(reverseConnections(project, id, {ConnectionId("b-c")}));
    EXPECT_EQ(floor().connections[1], (Connection{ConnectionId("c-b"), c, b, SetId("corridors"), Facing::South}));
    EXPECT_EQ(leverDoor(), ConnectionId("c-b"));
}

TEST_F(GraphEdits, DeletingSaysWhichFixturesLostTheirDoor) {
    EXPECT_EQ(keep(deleteGraphPart(project, id, {.rooms = {b}})).note, "A deleted door was worked from 'a'.");
    EXPECT_EQ(wholeGraph(floor()), (GraphPart{.rooms = {a, c}}));
    EXPECT_EQ(leverDoor(), std::nullopt);
    EXPECT_TRUE(floor().rerolls.empty());
}

TEST_F(GraphEdits, InsertingARoomKeepsTheDoorOnTheFirstHalf) {
    keep(insertRoom(project, id, ConnectionId("b-c"), {}));
    EXPECT_EQ(leverDoor(), ConnectionId("b-room_1"));
    EXPECT_EQ(floor().connections.back().id, ConnectionId("room_1-c"));
}

TEST_F(GraphEdits, TheStartMovesAndPinsFollowTheSet) {
    setRoomRole(editFloor(project, id), {a}, RoomRole::Start);
    setRoomRole(editFloor(project, id), {b}, RoomRole::Start);
    EXPECT_EQ(floor().rooms[0].role, RoomRole::None);
    EXPECT_EQ(floor().rooms[1].role, RoomRole::Start);
    pinRoomTemplate(editFloor(project, id).rooms[0], TemplateId("box"));
    setRoomSet(project, id, {a}, SetId("rooms"));
    EXPECT_TRUE(floor().rooms[0].pin);
    setRoomSet(project, id, {a}, SetId("corridors"));
    EXPECT_FALSE(floor().rooms[0].pin);
}

TEST_F(GraphEdits, MovesStopAtTheEdgeOfWhatAFileHolds) {
    project = moveRooms(project, id, {b}, {limits::coordinate, 7});
    EXPECT_EQ(floor().rooms[1].position, (Point{limits::coordinate, 7}));
}

TEST_F(GraphEdits, ACopyIsWiredToItselfAndLeavesTheStartBehind) {
    setRoomRole(editFloor(project, id), {a}, RoomRole::Start);
    const Project clipping = graphClipping(project, id, {a, b, c});
    const Point offset = clearPasteOffset(floor(), *clipping.floors[0], {});
    EXPECT_EQ(offset, (Point{480, 0}));
    EXPECT_EQ(keep(pasteGraph(project, id, clipping, offset)).part.connections,
              (std::vector{ConnectionId("a_2-b_2"), ConnectionId("b_2-c_2")}));
    EXPECT_EQ(leverDoor(3), ConnectionId("b_2-c_2"));
    EXPECT_EQ(floor().rooms[3].role, RoomRole::None);
    EXPECT_EQ(project.sets.size(), 2U);
}

TEST_F(GraphEdits, PastingIntoAnotherProjectBringsWhatTheRoomsNeed) {
    project.sockets = {{SocketId("unused")}, {SocketId("skull")}};
    project.templates[0].edit().doors.simple.socket = SocketId("skull");
    const Project clipping = graphClipping(project, id, {a});
    project = Project{.floors = {Floor{id}}};
    EXPECT_EQ(keep(pasteGraph(project, id, clipping, {})).note, "Also added 1 set: 'rooms'.");
    EXPECT_EQ(project.templates.size(), 1U);
    ASSERT_EQ(project.sockets.size(), 1U);
    EXPECT_EQ(project.sockets[0].id, SocketId("skull"));
    EXPECT_EQ(leverDoor(), std::nullopt);
}

TEST_F(GraphEdits, RandomEditsLeaveNoDanglingOrRepeatedName) {
    Random random(Seed{3});
    for (int step = 0; step < 200; ++step) {
        const GraphPart whole = wholeGraph(floor());
        const RoomId first = random.pick(whole.rooms);
        const RoomId second = random.pick(whole.rooms);
        const ConnectionId door = whole.connections.empty() ? ConnectionId("none") : random.pick(whole.connections);
        const std::array results{addRoom(project, id, {}, first),
                                 connectRooms(project, id, {first, second}),
                                 insertRoom(project, id, door, {}),
                                 reverseConnections(project, id, {door}),
                                 renameRoom(project, id, first, second.text().substr(0, 6) + "_2"),
                                 pasteGraph(project, id, graphClipping(project, id, {a, first, second}), {}),
                                 addExtraRooms(project, id)};
        if (const GraphResult& result = random.pick(results)) {
            keep(result);
        }
        if (whole.rooms.size() > 12) {
            keep(deleteGraphPart(project, id, {{first, second}, {door}}));
        }
        const GraphPart now = wholeGraph(floor());
        const std::set rooms(now.rooms.begin(), now.rooms.end());
        const std::set doors(now.connections.begin(), now.connections.end());
        ASSERT_EQ(rooms.size(), now.rooms.size());
        ASSERT_EQ(doors.size(), now.connections.size());
        for (const Connection& connection : floor().connections) {
            ASSERT_TRUE(rooms.contains(connection.from) && rooms.contains(connection.to));
        }
        for (const Room& room : floor().rooms) {
            ASSERT_TRUE(room.fixtures.empty() || !room.fixtures[0].door || doors.contains(*room.fixtures[0].door));
        }
    }
    EXPECT_EQ(readProject(writeProject(project), "test").value(), project);
}

} // namespace
} // namespace warren::test
