#include "tests/support/faulty_floors.h"
#include "tests/support/files.h"
#include "tests/support/rule_checker.h"

#include <gmock/gmock.h>

#include <thread>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

Problem provedFault(const Project& project, const std::string& code) {
    const Outcome outcome = Generator(project).layOut(Seed{1}, {.budget = Steps{20'000}});
    EXPECT_EQ(keywordOf(outcome.status), "impossible");
    EXPECT_THAT(codesOf(outcome.problems), ElementsAre(code));
    return outcome.problems.empty() ? Problem{} : outcome.problems[0];
}

struct Lesson {
    const char* name;
    const char* code;
    std::vector<std::string> rooms;
    const char* words;
};

TEST(Diagnosis, EachImpossibleCaseGetsItsLesson) {
    const std::vector<Lesson> lessons{
        {"hub_with_too_few_doors",
         "too_few_doors",
         {"hub"},
         "5 connections, but no template in its set 'rooms' has more than 4"},
        {"corridors_on_one_axis", "too_few_doors", {"hub"}, "if the corridors may rotate"},
        {"door_lengths_differ",
         "door_lengths_differ",
         {"a", "b"},
         "1 tile long and those of the corridors in set 'corridors' are 2 tiles"},
        {"no_transition_corridor",
         "no_transition",
         {"hall", "tomb"},
         "joins a plain door of 'hall' to a 'skull' door of 'tomb'"},
        {"triangle_cannot_close", "loop_cannot_close", {"a", "b", "c"}, "cannot close with these doors"},
        {"chain_coils_onto_itself", "rooms_overlap", {"a", "e", "b", "c", "d"}, "'e' always lands on 'a'"},
        {"not_planar", "not_planar", {"a", "x", "y", "z", "b", "c"}, "must cross"},
        {"too_few_templates_to_not_repeat", "too_few_templates", {"a", "b", "c", "d"}, "share 3 templates"},
        {"corridor_shorter_than_distance",
         "corridor_too_short",
         {"a", "b"},
         "at most 2 apart, and the floor asks for a minimum distance of 3"}};
    for (const Lesson& lesson : lessons) {
        SCOPED_TRACE(lesson.name);
        const Problem problem = provedFault(loadCase(lesson.name), lesson.code);
        EXPECT_EQ(roomsOf(problem), lesson.rooms);
        EXPECT_THAT(problem.message, HasSubstr(lesson.words));
    }
}

TEST(Diagnosis, EachLayoutCaseIsLaidOut) {
    for (const char* name :
         {"with_transition_corridor", "hybrid_doors", "entrances_and_exits", "rigid_grid", "rigid_long_loop"}) {
        const Outcome outcome = Generator(loadCase(name)).layOut(Seed{1});
        ASSERT_EQ(outcome.status, LayoutStatus::Found) << name;
        EXPECT_THAT(brokenRules(outcome.layout), IsEmpty()) << name;
    }
}

TEST(Diagnosis, MarksTheDoorsAtFault) {
    const Problem problem = provedFault(loadCase("door_lengths_differ"), "door_lengths_differ");
    ASSERT_THAT(problem.marks, SizeIs(2));
    EXPECT_EQ(problem.marks[1].templateId, TemplateId("broad"));
    EXPECT_THAT(problem.marks[1].tiles, ElementsAre(Point{0, 1}, Point{0, 2}, Point{4, 1}, Point{4, 2}));
}

TEST(Diagnosis, OddLoopsOfFixedDoorsNeverClose) {
    for (const int rooms : {5, 25, 151}) {
        EXPECT_THAT(roomsOf(provedFault(projectOf({crossTemplate()}, ringOf(rooms)), "loop_cannot_close")),
                    SizeIs(rooms));
    }
    provedFault(
        withCorridors(projectOf({crossTemplate("x"), crossTemplate("y")}, ringOf(25)), {straightCorridor("way", 5)}),
        "loop_cannot_close");
}

TEST(Diagnosis, FindsALocalFaultInALargeFloor) {
    EXPECT_THAT(roomsOf(provedFault(buried(loadCase("triangle_cannot_close"), 300, "e"), "loop_cannot_close")),
                ElementsAre("a", "b", "c"));
    EXPECT_THAT(roomsOf(provedFault(buried(projectOf({crossTemplate()}, ringOf(25)), 200, "r3"), "loop_cannot_close")),
                SizeIs(25));
    EXPECT_THAT(roomsOf(provedFault(buried(loadCase("hub_with_too_few_doors"), 300, "leaf0"), "too_few_doors")),
                ElementsAre("hub"));

    Project coil = loadCase("chain_coils_onto_itself");
    coil.templates[2].edit().doors.lines.push_back({{3, 0}, {3, 0}, 1, SocketId("way")});
    coil.sockets.push_back({SocketId("way"), {}, {}, SocketRule{.fits = {SocketId("in")}}});
    coil.sockets.push_back({SocketId("in"), {}, {}, SocketRule{.fits = {SocketId("way")}, .fitsPlain = false}});
    coil.templates.emplace_back(
        withManualDoors(boxTemplate("porch", {7, 7}), {{{3, 6}, {3, 6}, 1, SocketId("in")}, {{3, 0}, {3, 0}}}));
    coil.sets.push_back({SetId("porch"), {TemplateId("porch")}});
    Floor& floor = coil.floors[0].edit();
    floor.rooms.push_back({RoomId("porch"), SetId("porch")});
    floor.connections.push_back({ConnectionId("in"), RoomId("porch"), RoomId("c")});
    EXPECT_THAT(roomsOf(provedFault(buried(coil, 300, "porch"), "rooms_overlap")),
                ElementsAre("a", "e", "b", "c", "d"));
}

TEST(Diagnosis, HubsWhoseNeighboursCannotFit) {
    const std::vector boxes{boxTemplate("small", {9, 9}), boxTemplate("long", {9, 10})};
    for (const int leaves : {9, 14}) {
        const Problem problem =
            provedFault(buried(projectOf(boxes, starOf(leaves)), 100, "leaf0"), "neighbours_cannot_fit");
        EXPECT_EQ(problem.subjects.at(0).id, "hub");
        EXPECT_LE(roomsOf(problem).size(), 10U);
    }
    Project spaced = withCorridors(projectOf({boxes[0]}, starOf(12)), {straightCorridor("way", 4)});
    spaced.floors[0].edit().minDistance = 2;
    provedFault(spaced, "neighbours_cannot_fit");
}

TEST(Diagnosis, LoopsThatCloseOnlyByOverlapping) {
    const Problem problem =
        provedFault(buried(projectOf({crossTemplate()}, "a-x-b a-y-b a-z-b"), 120, "x"), "loop_cannot_close");
    EXPECT_THAT(roomsOf(problem), UnorderedElementsAre("a", "b", "x", "y", "z"));
    provedFault(projectOf({boxTemplate("box", {7, 7})}, "a-b-c-a-d-b d-c"), "loop_cannot_close");
}

TEST(Diagnosis, NamesTheDistanceWhenItIsTheCause) {
    Project project = projectOf({crossTemplate()}, "a-b-c-d-a");
    project.floors[0].edit().minDistance = 1;
    EXPECT_THAT(provedFault(project, "loop_cannot_close").message, HasSubstr("if the minimum distance is lower"));
}

TEST(Diagnosis, ConnectedRoomsThatMustRepeat) {
    Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 8})}, ringOf(7) + " r0-tail");
    project.floors[0].edit().repeat = RepeatMode::NoImmediate;
    EXPECT_THAT(roomsOf(provedFault(buried(project, 100, "tail"), "too_few_templates")), SizeIs(7));
}

TEST(Diagnosis, DoorsThatConflictAlongAChain) {
    const auto chute = [](const char* id, DoorRole west, DoorRole east) {
        return withManualDoors(boxTemplate(id, {7, 7}), {{{0, 3}, {0, 3}, 1, {}, west}, {{6, 3}, {6, 3}, 1, {}, east}});
    };
    Project project = projectOf(
        {chute("east", DoorRole::Entrance, DoorRole::Exit), chute("west", DoorRole::Exit, DoorRole::Entrance)},
        "a-b-c-d-e-f");
    Floor& floor = project.floors[0].edit();
    roomNamed(floor, "b").pin = Pin{TemplateId("east")};
    roomNamed(floor, "e").pin = Pin{TemplateId("west")};
    EXPECT_THAT(roomsOf(provedFault(project, "doors_conflict")), UnorderedElementsAre("b", "c", "d", "e"));
}

TEST(Diagnosis, SteeringThatConflicts) {
    Project pinned = projectOf({crossTemplate()}, "a-b-c-d");
    roomNamed(pinned.floors[0].edit(), "a").pin = Pin{TemplateId("cross"), Transform::Identity, Point{0, 0}};
    for (const Point at : {Point{60, 0}, Point{1, 1}, Point{7, 6}}) {
        roomNamed(pinned.floors[0].edit(), "c").pin = Pin{TemplateId("cross"), Transform::Identity, at};
        EXPECT_THAT(provedFault(pinned, "pins_conflict").message, HasSubstr("'a' at (0, 0)"));
    }

    Project eastward = projectOf({boxTemplate("box", {7, 7})}, ringOf(40));
    for (Connection& connection : eastward.floors[0].edit().connections) {
        connection.direction = Facing::East;
    }
    provedFault(eastward, "directions_conflict");
    Floor& row = eastward.floors[0].edit();
    row.connections.pop_back();
    row.maxWidth = 100;
    EXPECT_THAT(roomsOf(provedFault(eastward, "bounds_too_tight")), SizeIs(17));

    Project crammed = projectOf({boxTemplate("box", {7, 7})}, chainOf(50));
    Floor& floor = crammed.floors[0].edit();
    floor.maxWidth = floor.maxHeight = 40;
    provedFault(crammed, "bounds_too_tight");
    crammed.floors[0].edit().maxWidth = 6;
    provedFault(crammed, "bounds_too_tight");
}

TEST(Diagnosis, WhatIsNotProvedIsOnlyNotFound) {
    const Outcome outcome = Generator(projectOf({crossTemplate()}, ringOf(24))).layOut(Seed{1}, {.budget = Steps{10}});
    EXPECT_EQ(outcome.status, LayoutStatus::NotFound);
    EXPECT_THAT(codesOf(outcome.problems), ElementsAre("not_found"));
    ASSERT_THAT(outcome.layout.floors, SizeIs(1));
    EXPECT_THAT(outcome.layout.floors[0].rooms, testing::Not(IsEmpty()));
}

TEST(Diagnosis, IsTheSameForEverySeedAndThreadAndAfterCancelling) {
    const Project project = buried(loadCase("triangle_cannot_close"), 30, "e");
    const Problems expected = Generator(project).layOut(Seed{99}).problems;
    const Generator generator(project);
    const std::atomic cancelled{true};
    EXPECT_EQ(generator.layOut(Seed{1}, {&cancelled}).status, LayoutStatus::Cancelled);
    std::array<Problems, 4> found;
    std::vector<std::thread> threads;
    threads.reserve(found.size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        threads.emplace_back([&, index] { found[index] = generator.layOut(Seed{index}).problems; });
    }
    std::ranges::for_each(threads, &std::thread::join);
    EXPECT_THAT(found, testing::Each(expected));
}

} // namespace
} // namespace warren::test
