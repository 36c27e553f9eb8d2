#include "core/diagnose/condensing.h"

#include "core/fixes/fixes.h"
#include "tests/support/faulty_floors.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

Problems errorsAsShown(const Project& project) {
    return condensed(Generator(project).layOut(project.seed).problems);
}

Project boxesJoinedAs(const std::string& graph) {
    return projectOf({boxTemplate("box", {7, 7})}, graph);
}

TEST(Condensing, ManyConnectionsBetweenTwoRoomsAreOneProblemWithOneFix) {
    const Project sound = boxesJoinedAs("a-b");
    Project project = sound;
    Floor& floor = project.floors[0].edit();
    for (int extra = 0; extra < 5000; ++extra) {
        floor.connections.push_back({ConnectionId(std::to_string(extra)), RoomId("a"), RoomId("b")});
    }
    const Problems errors = errorsAsShown(project);
    ASSERT_THAT(codesOf(errors), testing::ElementsAre("duplicate_connection"));
    EXPECT_THAT(errors[0].message, testing::EndsWith("or put a room on it. (5000 times)"));
    EXPECT_EQ(errors[0].subjects.size(), 5002U);
    const std::vector<Fix> fixes = fixesFor(project, errors[0]);
    ASSERT_EQ(fixes.size(), 1U);
    EXPECT_EQ(fixes[0].label, "Remove these 5000 connections");
    EXPECT_TRUE(fixes[0].project == sound);
}

TEST(Condensing, OneEntryStandsForAllPastTwentyOfACodeAndEachCanStillBeMended) {
    std::string graph = "a-b";
    for (int stray = 0; stray < 50; ++stray) {
        graph += fmt::format(" s{}", stray);
    }
    const Project project = boxesJoinedAs(graph);
    const Problems errors = errorsAsShown(project);
    ASSERT_EQ(errors.size(), 21U);
    EXPECT_THAT(errors[20].message,
                testing::StartsWith("There are 30 more problems of this kind. The next is: Room 's20' is not"));
    EXPECT_EQ(roomsOf(errors[20]).size(), 30U);
    EXPECT_EQ(fixesFor(project, errors[0]).at(0).label, "Connect 's0' to 'a'");
    EXPECT_EQ(errorsAsShown(fixesFor(project, errors[20]).at(0).project).size(), 20U);
}

TEST(Condensing, RepeatedRoomsAndFixturesAreOneProblemOnEachFloor) {
    Project project = boxesJoinedAs("a-b");
    Floor& floor = project.floors[0].edit();
    floor.rooms[1].fixtures.resize(300, {.item = ItemId("wand")});
    floor.rooms.resize(300, Room(floor.rooms[0]));
    project.floors.emplace_back(Floor(floor)).edit().id = FloorId("below");
    EXPECT_THAT(codesOf(errorsAsShown(project)),
                testing::ElementsAre("duplicate_name", "duplicate_name", "unknown_item", "unknown_item"));
}

TEST(Condensing, ADoorThatIsDrawnAmissTwiceIsDeletedByOneFix) {
    RoomTemplate faulty = crossTemplate();
    faulty.doors.lines.resize(6, {{2, 2}, {2, 2}});
    const Project project = projectOf({faulty}, "a-b");
    EXPECT_EQ(fixesFor(project, errorsAsShown(project).at(0)).at(0).label, "Delete these 2 doors of 'cross'");
}

} // namespace
} // namespace warren::test
