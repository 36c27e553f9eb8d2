#include "core/diagnose/door_compatibility.h"
#include "core/fixes/fixes.h"
#include "tests/support/faulty_floors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(DoorCompatibility, TellsWhatFitsAndWhyTheRestDoesNot) {
    const auto west = [](const char* id, DoorLine line) {
        return withManualDoors(boxTemplate(id, {7, 7}), {std::move(line)});
    };
    Project project = projectOf({west("own", {{6, 3}, {6, 3}, 1, {}, DoorRole::Exit}), west("wide", {{0, 2}, {0, 3}}),
                                 west("keyed", {{0, 3}, {0, 3}, 1, SocketId("skull")}), west("north", {{3, 0}, {3, 0}}),
                                 boxTemplate("simple", {5, 5})},
                                "a");
    project.sockets.push_back({SocketId("skull")});
    std::vector<std::string> answers;
    for (const DoorMatch& match : doorCompatibility(Catalogue(project), {TemplateId("own"), 0})) {
        answers.push_back(match.door.templateId.text() + ": " + match.reason);
        EXPECT_EQ(match.fits(), match.reason.empty());
    }
    EXPECT_THAT(answers,
                ElementsAre("simple: ", "own: Both are exits.", "wide: It is 2 tiles long, and this door is 1.",
                            "keyed: It is a 'skull' door, and 'skull' fits only itself.",
                            "north: No transform that the two templates allow turns the doors to face each other."));
    EXPECT_THAT(doorCompatibility(Catalogue(project), {TemplateId("own"), 1}), IsEmpty());
}

TEST(DoorCompatibility, ADoorInANookTakesOnlyWhatFitsThere) {
    const RoomTemplate nook = withManualDoors(
        {TemplateId("nook"), tilesOf({"### ###", "#.# #.#", "#.###.#", "#.....#", "#######"})}, {{{3, 2}, {3, 2}}});
    const auto matches = doorCompatibility(
        Catalogue(projectOf({nook, boxTemplate("big", {7, 7}), boxTemplate("tiny", {3, 3})}, "a")), {nook.id, 0});
    EXPECT_EQ(matches.at(0).door.templateId, TemplateId("tiny"));
    EXPECT_TRUE(matches.at(0).fits());
    EXPECT_EQ(matches.at(2).obstacle, DoorObstacle::Overlap);
}

TEST(NeverUsed, SoundProjectsAreQuiet) {
    for (const char* name : {"with_transition_corridor", "hybrid_doors", "entrances_and_exits", "rigid_grid",
                             "rigid_long_loop", "stocked_floor"}) {
        EXPECT_THAT(codesOf(Generator(loadCase(name)).warnings()), IsEmpty()) << name;
    }
    EXPECT_THAT(codesOf(Generator(loadProject(sourcePath("resources/samples/crypt.warren"))).warnings()), IsEmpty());
}

std::vector<std::string> fixLabels(const Project& project, const Problem& problem) {
    std::vector<std::string> labels;
    std::ranges::transform(fixesFor(project, problem), std::back_inserter(labels), &Fix::label);
    return labels;
}

TEST(DoorLengths, TheWallsAreNamedWhenTheRoomsShareALengthOnOthers) {
    RoomTemplate uneven = withManualDoors(boxTemplate("uneven", {7, 7}), {{{0, 3}, {0, 3}}, {{6, 2}, {6, 3}}});
    uneven.transforms = {Transform::Identity};
    const Project project = projectOf({uneven}, "a-b");
    EXPECT_THAT(Generator(project).layOut(project.seed).problems.at(0).message,
                testing::HasSubstr("the east doors of 'a' are 2 tiles long and the west doors of 'b' 1 tile"));
}

TEST(NeverUsed, WarnsOfTemplatesAndDoors) {
    RoomTemplate wide = boxTemplate("wide", {7, 7});
    wide.doors.simple.length = 3;
    RoomTemplate odd = crossTemplate();
    odd.doors.lines.push_back({{1, 0}, {2, 0}});
    Project project = projectOf({odd, wide}, "a-b-c");
    project.sets.push_back({SetId("only"), {odd.id}});
    project.floors[0].edit().rooms[1].set = SetId("only");
    project.templates.emplace_back(boxTemplate("spare", {5, 5}));
    const Problems warnings = Generator(project).warnings();
    ASSERT_THAT(codesOf(warnings), ElementsAre("door_never_used", "template_never_used", "template_in_no_set"));
    EXPECT_THAT(warnings[0].marks.at(0).tiles, ElementsAre(Point{1, 0}, Point{2, 0}));
    EXPECT_EQ(warnings[1].subjects.at(0).id, "wide");
    EXPECT_THAT(warnings[0].message, testing::HasSubstr("also 2 tiles long"));
    EXPECT_THAT(warnings[1].message, testing::HasSubstr("its doors are 3 tiles long"));
    EXPECT_THAT(fixLabels(project, warnings[0]), testing::Contains("Make the doors of 'cross' 1 tile long"));
    EXPECT_THAT(fixLabels(project, warnings[1]),
                ElementsAre("Make the doors of 'wide' 1 tile long", "Make the doors of 'wide' 2 tiles long",
                            "Take 'wide' out of its sets", "Delete 'wide'"));
    EXPECT_THAT(fixLabels(project, warnings[2]), ElementsAre("Add 'spare' to set 'rooms'", "Delete 'spare'"));
}

TEST(NeverUsed, ATemplateInNoSetJoinsOnlyOneInWhichItIsOfUse) {
    const auto corridor = [](const std::string& id, int width) {
        return withManualDoors(boxTemplate(id, {5, width + 2}), {{{0, 1}, {0, width}}, {{4, 1}, {4, width}}});
    };
    Project project = withCorridors(projectOf({boxTemplate("box", {7, 7})}, "a-b"), {corridor("used", 1)});
    project.templates.emplace_back(corridor("spare", 1));
    project.templates.emplace_back(corridor("broad", 2));
    const Problems warnings = Generator(project).warnings();
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_THAT(fixLabels(project, warnings[0]), ElementsAre("Add 'spare' to set 'corridors'", "Delete 'spare'"));
    EXPECT_THAT(fixLabels(project, warnings[1]), ElementsAre("Delete 'broad'"));

    project.sets.back().templates.emplace_back("broad");
    EXPECT_THAT(Generator(project).warnings().at(1).message, testing::HasSubstr("its doors are 2 tiles long"));
}

TEST(NeverUsed, NoFixForOneDoorMakesTheWholeTemplateUseless) {
    RoomTemplate odd = withManualDoors(boxTemplate("odd", {7, 7}), {{{0, 3}, {0, 3}}, {{2, 0}, {4, 0}}});
    Project project = projectOf({crossTemplate(), odd}, "a-b");
    project.sets.push_back({SetId("only"), {TemplateId("cross")}});
    project.floors[0].edit().rooms[1].set = SetId("only");
    const std::vector<std::string> labels = fixLabels(project, Generator(project).warnings().at(0));
    EXPECT_THAT(labels, testing::Contains("Make the doors of 'odd' 1 tile long"));
    EXPECT_THAT(labels, testing::Not(testing::Contains("Make the doors of 'odd' 3 tiles long")));
}

TEST(DoorLengths, AreNotBlamedForALoopThatOneLengthWouldNotClose) {
    const auto corridor = [](const std::string& id, int width) {
        RoomTemplate drawn =
            withManualDoors(boxTemplate(id, {5, width + 2}), {{{0, 1}, {0, width}}, {{4, 1}, {4, width}}});
        drawn.transforms = {Transform::Identity, Transform::Rot90};
        return drawn;
    };
    const RoomTemplate room = withManualDoors(boxTemplate("room", {8, 8}),
                                              {{{3, 0}, {4, 0}}, {{3, 7}, {4, 7}}, {{0, 3}, {0, 4}}, {{7, 3}, {7, 4}}});
    const Project project = withCorridors(projectOf({room}, "a-b-c-a"), {corridor("used", 2), corridor("idle", 3)});
    const Problem error = Generator(project).layOut(project.seed).problems.at(0);
    EXPECT_EQ(error.code, "loop_cannot_close");
    EXPECT_THAT(error.message, testing::Not(testing::HasSubstr("one length")));
}

TEST(PartedDoors, AWallAcrossARoomIsAWarningAndAPitIsNot) {
    const auto warningsWith = [](Tile across, int length) {
        RoomTemplate drawn = crossTemplate();
        for (int y = 1; y <= length; ++y) {
            drawn.tiles[{2, y}] = across;
        }
        return Generator(projectOf({drawn}, "a-b")).warnings();
    };
    const Problems warnings = warningsWith(Tile::Wall, 5);
    ASSERT_THAT(codesOf(warnings), ElementsAre("doors_parted"));
    EXPECT_THAT(warnings[0].marks.at(0).tiles, ElementsAre(Point{0, 3}));
    EXPECT_THAT(warningsWith(Tile::Wall, 4), ElementsAre());
    EXPECT_THAT(warningsWith(Tile::Pit, 5), ElementsAre());
}

} // namespace
} // namespace warren::test
