#include "core/edit/item_edits.h"
#include "core/edit/parts.h"
#include "core/edit/references.h"
#include "core/model/limits.h"
#include "core/pipeline/generator.h"
#include "tests/support/builders.h"

#include <gmock/gmock.h>

namespace warren::test {
namespace {

const Subject hallPart{SubjectKind::Template, "hall"};
const Subject roomsPart{SubjectKind::Set, "rooms"};
const Subject skullPart{SubjectKind::Socket, "skull"};

/// Every kind of reference appears once or more.
Project crossReferenced() {
    RoomTemplate hall = boxTemplate("hall", {7, 7});
    hall.doors.simple.socket = SocketId("skull");
    const RoomTemplate cell =
        withManualDoors(boxTemplate("cell", {5, 5}), {{.from = {0, 2}, .to = {0, 2}, .socket = SocketId("skull")},
                                                      {.from = {4, 2}, .to = {4, 2}, .socket = SocketId("skull")}});
    Project project = projectOf({hall, cell, boxTemplate("plain", {5, 5})}, "a-b");
    project.sockets = {{SocketId("skull")}, {.id = SocketId("bone"), .rule = SocketRule{.fits = {SocketId("skull")}}}};
    project.items = {{ItemId("key")}};
    Floor& floor = project.floors[0].edit();
    floor.rooms[0].pin = Pin{TemplateId("hall")};
    floor.rooms[1].fixtures = {{.item = ItemId("key")}};
    floor.connections[0].corridor = SetId("rooms");
    floor.connections[0].key = ItemId("key");
    floor.extraRooms = {
        {.id = RoomId("x"), .set = SetId("rooms"), .corridor = SetId("rooms"), .offSets = {SetId("rooms")}}};
    return project;
}

std::vector<std::string> userNames(const Project& project, const Subject& part) {
    std::vector<std::string> names;
    for (const Subject& user : usersOf(project, part)) {
        names.push_back(std::string(nounOf(user.kind)) + ' ' + user.id);
    }
    return names;
}

TEST(Parts, UsersAreListedOnceEach) {
    using testing::ElementsAre;
    const Project project = crossReferenced();
    EXPECT_THAT(userNames(project, skullPart), ElementsAre("socket bone", "template hall", "template cell"));
    EXPECT_THAT(userNames(project, hallPart), ElementsAre("set rooms", "room a"));
    EXPECT_THAT(userNames(project, roomsPart), ElementsAre("room a", "room b", "connection a-b", "floor main"));
    EXPECT_THAT(userNames(project, {SubjectKind::Item, "key"}), ElementsAre("room b", "connection a-b"));
    EXPECT_THAT(userNames(project, {SubjectKind::Socket, "rooms"}), ElementsAre());
}

TEST(Parts, RenamingUpdatesEveryReference) {
    Project project = crossReferenced();
    for (const Subject& part : {skullPart, hallPart, roomsPart, Subject{SubjectKind::Item, "key"}}) {
        project = renamePart(project, part, "new " + part.id).value();
    }
    const Floor& floor = *project.floors[0];
    EXPECT_EQ(project.sockets[1].rule->fits[0].text(), "new skull");
    EXPECT_EQ(project.templates[0]->doors.simple.socket->text(), "new skull");
    EXPECT_EQ(project.templates[1]->doors.lines[1].socket->text(), "new skull");
    EXPECT_EQ(project.sets[0].templates[0].text(), "new hall");
    EXPECT_EQ(floor.rooms[0].pin->templateId.text(), "new hall");
    EXPECT_EQ(floor.rooms[1].fixtures[0].item->text(), "new key");
    EXPECT_EQ(floor.connections[0].key->text(), "new key");
    const ExtraRooms& rule = floor.extraRooms[0];
    EXPECT_THAT((std::array{floor.rooms[1].set, *floor.connections[0].corridor, rule.set, *rule.corridor,
                            rule.offSets[0], project.sets[0].id}),
                testing::Each(SetId("new rooms")));
}

TEST(Parts, RenamingRefusesEmptyAndTakenNamesAndSharesWhatItLeaves) {
    const Project project = crossReferenced();
    EXPECT_EQ(renamePart(project, hallPart, "").error(), "The template needs a name.");
    EXPECT_EQ(renamePart(project, hallPart, "cell").error(), "Another template is already named 'cell'.");
    const Project renamed = renamePart(project, skullPart, "cell").value();
    EXPECT_TRUE(renamed.templates[2].sharesStorageWith(project.templates[2]));
    EXPECT_TRUE(renamed.floors[0].sharesStorageWith(project.floors[0]));
}

TEST(Parts, DeletingClearsTemplatesAndSocketsButLeavesSetsToBeMended) {
    const Project project = deletePart(deletePart(deletePart(crossReferenced(), skullPart), hallPart), roomsPart);
    EXPECT_EQ(project.templates.size(), 2U);
    EXPECT_FALSE(project.templates[0]->doors.lines[0].socket);
    EXPECT_TRUE(project.sockets[0].rule->fits.empty());
    EXPECT_FALSE(project.floors[0]->rooms[0].pin);
    EXPECT_EQ(project.floors[0]->connections[0].corridor, SetId("rooms"));
}

TEST(Parts, CopiesFollowTheOriginalIntoItsSets) {
    const NewPart first = duplicatePart(crossReferenced(), hallPart).value();
    const NewPart second = duplicatePart(first.project, first.part).value();
    EXPECT_EQ(second.part.id, "hall_3");
    EXPECT_EQ(second.project.templates[2]->id.text(), "hall_3");
    EXPECT_EQ(second.project.sets[0].templates[2].text(), "hall_3");
}

TEST(Parts, AKeyIsKnownByItsNameInAnyCaseAsStockingKnowsIt) {
    EXPECT_TRUE(looksLikeAKey({ItemId("Red Key")}));
    EXPECT_FALSE(looksLikeAKey({ItemId("fuse")}));
}

TEST(Parts, MovingStopsAtTheEnds) {
    const Project moved = movePart(crossReferenced(), hallPart, 9);
    EXPECT_EQ(partsOf(moved, SubjectKind::Template).back(), hallPart);
    EXPECT_EQ(movePart(moved, hallPart, -9), crossReferenced());
}

TEST(Parts, NewTemplatesAndFloorsGenerateAtOnce) {
    const Project fromNothing = addFloor(addTemplate({})->project)->project;
    EXPECT_EQ(Generator(fromNothing).layOut(Seed{1}).status, LayoutStatus::Found);

    Project project = withCorridors(fromNothing, {boxTemplate("old", {3, 3})});
    project = deletePart(addTemplate(project, SetId("corridors"))->project, {SubjectKind::Template, "old"});
    EXPECT_EQ(project.templates.back()->doors.lines.size(), 2U);
    project = addFloor(project)->project;
    EXPECT_EQ(project.floors[1]->connections[0].corridor, SetId("corridors"));
    EXPECT_EQ(Generator(project).layOut(Seed{1}).status, LayoutStatus::Found);
}

TEST(Parts, ANewCorridorStaysOutOfTheSetsOfRooms) {
    Project project = addFloor(addTemplate({})->project)->project;
    project = addCorridor(project, SetId("rooms"))->project;
    EXPECT_EQ(project.sets.back(), (TemplateSet{SetId("corridors"), {TemplateId("corridor")}}));
    EXPECT_EQ(project.templates.back()->doors.lines.size(), 2U);
    project = addCorridor(addSet(project)->project, SetId("set"))->project;
    EXPECT_EQ(project.sets.back().templates, std::vector{TemplateId("corridor_2")});
}

TEST(Parts, NewSocketsDifferAndStopAtTheLimit) {
    Project project = addSocket(addSocket({})->project)->project;
    EXPECT_NE(project.sockets[0].colour, project.sockets[1].colour);
    EXPECT_NE(project.sockets[0].symbol, project.sockets[1].symbol);
    project.sockets.resize(limits::sockets);
    EXPECT_FALSE(addSocket(project));
}

} // namespace
} // namespace warren::test
