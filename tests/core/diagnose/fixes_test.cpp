#include "core/fixes/fixes.h"
#include "tests/support/faulty_floors.h"
#include "tests/support/files.h"
#include "tests/support/rule_checker.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// The labels of the fixes for the first error, each of which must give a sound layout.
std::vector<std::string> fixesThatWork(const Project& project) {
    std::vector<std::string> labels;
    for (const Fix& fix : fixesFor(project, Generator(project).layOut(project.seed).problems.at(0))) {
        const Outcome outcome = Generator(fix.project).layOut(project.seed);
        EXPECT_EQ(outcome.status, LayoutStatus::Found) << fix.label;
        EXPECT_THAT(brokenRules(outcome.layout), IsEmpty()) << fix.label;
        labels.push_back(fix.label);
    }
    return labels;
}

TEST(Fixes, EachImpossibleCaseIsMended) {
    const std::vector<std::pair<std::string, std::string>> expected{
        {"hub_with_too_few_doors", "doors to 'cross'"},
        {"corridors_on_one_axis", "Let 'east_west' rotate"},
        {"door_lengths_differ", "Make the doors of 'broad' 1 tile long"},
        {"no_transition_corridor", "Draft a transition corridor from plain to 'skull' doors"},
        {"triangle_cannot_close", "Add a room between"},
        {"chain_coils_onto_itself", "rotate"},
        {"not_planar", "Remove the connection"},
        {"too_few_templates_to_not_repeat", "Let templates repeat, but not in connected rooms"},
        {"corridor_shorter_than_distance", "Lower the minimum distance to 2"}};
    for (const auto& [name, label] : expected) {
        EXPECT_THAT(fixesThatWork(loadCase(name)), Contains(testing::HasSubstr(label))) << name;
    }
}

TEST(Fixes, CorridorsOfMoreLengthsCloseALoop) {
    RoomTemplate corridor = withManualDoors(boxTemplate("corridor", {5, 3}), {{{0, 1}, {0, 1}}, {{4, 1}, {4, 1}}});
    corridor.transforms = {Transform::Identity, Transform::Rot90};
    const Project project = withCorridors(projectOf({crossTemplate()}, "a-b-c-d-e-a"), {corridor});
    EXPECT_THAT(fixesThatWork(project), Contains("Draft corridors of each length from 3 to 16 tiles"));
}

TEST(Fixes, AddsTheMissingDoor) {
    RoomTemplate corner = crossTemplate();
    corner.doors.lines.pop_back();
    EXPECT_THAT(fixesThatWork(projectOf({corner}, starOf(3))), Contains("Add a door to the west wall of 'cross'"));
}

TEST(Fixes, MergesTwoDoorsThatWereMeantAsOne) {
    Project project = loadCase("door_lengths_differ");
    project.templates[0].edit().doors.lines = {{{6, 2}, {6, 2}}, {{0, 3}, {0, 3}}, {{6, 3}, {6, 3}}, {{0, 2}, {0, 2}}};
    EXPECT_EQ(fixesThatWork(project).at(0), "Merge the adjacent one-tile doors of 'cross'");
}

TEST(Fixes, OffersNothingThatBreaksAnotherConnection) {
    Project project = loadCase("door_lengths_differ");
    project.templates.emplace_back(boxTemplate("narrow", {7, 7}));
    project.sets.push_back({SetId("narrow"), {TemplateId("narrow")}});
    Floor& floor = project.floors[0].edit();
    floor.rooms.push_back({RoomId("c"), SetId("narrow")});
    floor.connections.push_back({ConnectionId("b-c"), RoomId("b"), RoomId("c")});
    const auto labels = fixesThatWork(project);
    EXPECT_THAT(labels, Contains("Make the doors of 'broad' 1 tile long"));
    EXPECT_THAT(labels, testing::Not(Contains("Make the doors of 'cross' 2 tiles long")));
}

TEST(Fixes, OneFaultCanBeMendedWhileAnotherRemains) {
    const Project project = projectOf({crossTemplate()}, "a-b-c-a c-m-n-x-y-z-x");
    const auto fixes = fixesFor(project, Generator(project).layOut(project.seed).problems.at(0));
    ASSERT_FALSE(fixes.empty());
    for (const Fix& fix : fixes) {
        const bool mendsBoth = Generator(fix.project).layOut(project.seed).status == LayoutStatus::Found;
        EXPECT_TRUE(mendsBoth || !fixesThatWork(fix.project).empty()) << fix.label;
        EXPECT_EQ(mendsBoth, fix.label.ends_with("anywhere on the walls")) << fix.label;
    }
}

TEST(Fixes, MendsGraphsPinsSocketsAndDoors) {
    const RoomTemplate box = boxTemplate("box", {7, 7});
    EXPECT_THAT(fixesThatWork(projectOf({box}, "a-b-c d")),
                ElementsAre("Connect 'd' to 'a'", "Connect 'd' to 'c'", "Delete 'd'"));

    Project pinned = projectOf({box}, "a-b");
    Floor& floor = pinned.floors[0].edit();
    floor.rooms[0].pin = Pin{box.id, Transform::Identity, Point{0, 0}};
    floor.rooms[1].pin = Pin{box.id, Transform::Identity, Point{50, 0}};
    EXPECT_THAT(fixesThatWork(pinned), ElementsAre("Unpin 'a'", "Unpin 'b'"));

    Project sockets = projectOf({box}, "a-b");
    sockets.sockets = {{SocketId("plug"), {}, {}, SocketRule{.fitsAny = true}}, {SocketId("jack")}};
    EXPECT_THAT(fixesThatWork(sockets), ElementsAre("Make 'jack' fit 'plug' too", "Stop 'plug' fitting 'jack'"));

    RoomTemplate faulty = crossTemplate();
    faulty.doors.lines.push_back({{2, 2}, {2, 2}});
    EXPECT_THAT(fixesThatWork(projectOf({faulty}, "a-b")), ElementsAre("Delete this door of 'cross'"));
}

TEST(Fixes, ASearchThatGaveUpIsMendedByWiderBounds) {
    Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {6, 9})}, chainOf(24));
    Floor& floor = project.floors[0].edit();
    floor.maxWidth = floor.maxHeight = 33;
    const Control brief{.budget = Steps{300}};
    const Problem problem = Generator(project).layOut(project.seed, brief).problems.at(0);
    ASSERT_EQ(problem.code, "not_found");
    const auto fixes = fixesFor(project, problem, {}, brief);
    EXPECT_THAT(fixes.at(0).label, testing::StartsWith("Let the floor be"));
    for (const Fix& fix : fixes) {
        EXPECT_EQ(Generator(fix.project).layOut(project.seed).status, LayoutStatus::Found) << fix.label;
    }
}

TEST(Fixes, ACorridorThatIsOnlyTooShortIsNotThrownOut) {
    Project project = loadCase("corridor_shorter_than_distance");
    RoomTemplate twin = *project.templates.back();
    const TemplateId original = std::exchange(twin.id, TemplateId("twin"));
    for (TemplateSet& set : project.sets) {
        if (std::ranges::contains(set.templates, original)) {
            set.templates.push_back(twin.id);
        }
    }
    project.templates.emplace_back(std::move(twin));
    const Problems warnings = Generator(project).warnings();
    ASSERT_THAT(codesOf(warnings), Contains("template_never_used"));
    for (const Problem& warning : warnings) {
        for (const Fix& fix : fixesFor(project, warning)) {
            EXPECT_THAT(fix.label, testing::Not(testing::HasSubstr("out of its sets")));
        }
    }
}

TEST(Fixes, AnExcessiveDistanceIsOneErrorForEachCorridorSet) {
    Project project = loadProject(sourcePath("resources/samples/crypt.warren"));
    project.floors[0].edit().minDistance = 20;
    const Problems errors = Generator(project).layOut(project.seed).problems;
    ASSERT_THAT(codesOf(errors), ElementsAre("corridor_too_short", "corridor_too_short", "corridor_too_short"));
    EXPECT_THAT(errors[0].message, testing::EndsWith("The same goes for 8 other connections."));
}

TEST(Fixes, AStaleProblemOrACancelledSearchGivesNone) {
    const Project project = loadCase("corridors_on_one_axis");
    const Problem problem = Generator(project).layOut(project.seed).problems.at(0);
    const std::atomic cancelled{true};
    EXPECT_THAT(fixesFor(project, problem, {}, {&cancelled}), IsEmpty());
    Project broken = project;
    broken.sets.clear();
    EXPECT_THAT(fixesFor(broken, problem), IsEmpty());
}

} // namespace
} // namespace warren::test
