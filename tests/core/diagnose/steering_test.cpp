#include "core/model/random.h"
#include "core/steer/optional_rooms.h"
#include "core/steer/pinning.h"
#include "tests/support/faulty_floors.h"
#include "tests/support/random_project.h"
#include "tests/support/rule_checker.h"

#include <gmock/gmock.h>

#include <set>

namespace warren::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// The rooms "s" and "g" are the start and the goal, and those whose names begin with "o" have this chance.
Project withChances(const std::string& graph, double chance, const RoomTemplate& drawn = boxTemplate("box", {7, 7})) {
    Project project = projectOf({drawn}, graph);
    for (Room& room : project.floors[0].edit().rooms) {
        room.role = room.id.text() == "s" ? RoomRole::Start : room.id.text() == "g" ? RoomRole::Goal : RoomRole::None;
        room.chance = room.id.text()[0] == 'o' ? chance : 1;
    }
    return project;
}

Floor floorFor(const Generator& generator, std::uint64_t seed) {
    const Outcome outcome = generator.layOut(Seed{seed});
    EXPECT_EQ(outcome.status, LayoutStatus::Found);
    EXPECT_THAT(brokenRules(outcome.layout), IsEmpty());
    return *outcome.layout.floors.at(0).graph;
}

std::string linksOf(const Project& project) {
    std::string links;
    for (const Connection& connection : floorFor(Generator(project), 1).connections) {
        links += (links.empty() ? "" : " ") + connectionName(connection.from, connection.to);
    }
    return links;
}

TEST(OptionalRooms, ComeUpByTheirChance) {
    const Generator generator(withChances("s-g s-o", 0.25));
    int present = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        present += floorFor(generator, seed).rooms.size() == 3 ? 1 : 0;
    }
    EXPECT_NEAR(present, 100, 30);
    EXPECT_THAT(generator.warnings(), IsEmpty());
}

TEST(OptionalRooms, LeaveASensibleFloor) {
    EXPECT_EQ(linksOf(withChances("s-g s-o-a-b", 0)), "s-g");
    EXPECT_EQ(linksOf(withChances("s-o1-a-o2-o3-g o2-b", 0)), "s-a a-g");
    EXPECT_EQ(linksOf(withChances("s-a-g s-o-g", 0)), "s-a a-g");
    EXPECT_EQ(linksOf(withChances("s-g s-o1-a-o2-g", 0)), "s-g");
}

TEST(OptionalRooms, KeepKeysAndGates) {
    Project project = withChances("s-o1-g s-o2-keep s-o3", 0);
    project.items = {{ItemId("key")}, {ItemId("coin")}};
    Floor& floor = project.floors[0].edit();
    connectionNamed(floor, "o1-g").door = DoorKind::Key;
    connectionNamed(floor, "o1-g").key = ItemId("key");
    roomNamed(floor, "keep").fixtures = {{.item = ItemId("key")}};
    roomNamed(floor, "o3").fixtures = {{.item = ItemId("coin")}};
    EXPECT_EQ(linksOf(project), "s-g s-keep");
    EXPECT_EQ(floorFor(Generator(project), 1).connections.at(0).key, ItemId("key"));

    Floor& moved = project.floors[0].edit();
    std::swap(roomNamed(moved, "keep").fixtures, roomNamed(moved, "o3").fixtures);
    connectionNamed(moved, "s-o1").oneWay = true;
    roomNamed(moved, "g").chance = 0.5;
    EXPECT_EQ(linksOf(project), "s-o1 o1-g s-o3");
    EXPECT_EQ(std::ranges::count(Generator(project).warnings(), "chance_not_honoured", &Problem::code), 3);
}

TEST(OptionalRooms, AVaultGoesWithItsOwnKey) {
    Project project = withChances("s-g s-o-vault", 0);
    project.items = {{ItemId("key")}};
    Floor& floor = project.floors[0].edit();
    connectionNamed(floor, "o-vault").door = DoorKind::Key;
    connectionNamed(floor, "o-vault").key = ItemId("key");
    roomNamed(floor, "o").fixtures = {{.item = ItemId("key")}};
    EXPECT_EQ(linksOf(project), "s-g");
}

TEST(OptionalRooms, StayWhenTheirNeighboursCannotMeet) {
    Project project = withChances("s-o-g", 0);
    project.sets.push_back({SetId("ends"), {TemplateId("end")}});
    project.templates.emplace_back(withManualDoors(boxTemplate("end", {7, 7}), {{{6, 3}, {6, 3}}}));
    project.templates[1].edit().transforms = {Transform::Identity};
    project.sets.push_back({SetId("north"), {TemplateId("north")}});
    project.templates.emplace_back(withManualDoors(boxTemplate("north", {7, 7}), {{{3, 0}, {3, 0}}}));
    Floor& floor = project.floors[0].edit();
    roomNamed(floor, "s").set = SetId("ends");
    roomNamed(floor, "g").set = SetId("north");
    EXPECT_EQ(linksOf(project), "s-o o-g");
    EXPECT_THAT(codesOf(Generator(project).layOut(Seed{1}).problems), ElementsAre("chance_not_honoured"));
}

TEST(OptionalRooms, ImpossibleIsOnlyForEverySeed) {
    const Generator sometimes(withChances("s-a s-b s-c s-g s-o", 0.5, crossTemplate()));
    std::set<LayoutStatus> seen;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        seen.insert(sometimes.layOut(Seed{seed}).status);
    }
    EXPECT_THAT(seen, ElementsAre(LayoutStatus::Found, LayoutStatus::NotFound));
    EXPECT_THAT(codesOf(sometimes.warnings()), ElementsAre("some_seeds_impossible"));
    EXPECT_EQ(Generator(withChances("s-a-g-s s-o", 0.5, crossTemplate())).layOut(Seed{1}).status,
              LayoutStatus::Impossible);
}

TEST(OptionalRooms, AnyChancesLeaveAConnectedFloorWithItsPermanentRooms) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Project project = randomProject(Seed{seed}, {.mostRooms = 14});
        Random random(Seed{seed});
        Floor& floor = project.floors[0].edit();
        for (Room& room : floor.rooms) {
            room.chance = random.chance(0.5) ? 0.4 : 1;
        }
        for (Connection& connection : floor.connections) {
            connection.oneWay = random.chance(0.2);
        }
        floor.rooms.back().role = RoomRole::Goal;
        const OptionalRooms optional(project, 0);
        const Floor thinned = optional.thinned(Seed{seed}, seed % 4 != 0).floor;
        const RoomGraph graph(thinned);
        EXPECT_EQ(std::ranges::count(hopsFrom(graph, 0), unreached), 0) << seed;
        std::set<std::set<std::uint32_t>> pairs;
        for (const auto edge : graph.edges()) {
            EXPECT_TRUE(edge.from != edge.to && pairs.insert({edge.from, edge.to}).second) << seed;
        }
        for (const std::uint32_t room : optional.permanentRooms()) {
            EXPECT_TRUE(indexOf(thinned.rooms, floor.rooms[room].id)) << seed;
        }
    }
}

TEST(ExtraRooms, GoOffRoomsThatTheRuleAllowsAndThatHaveADoor) {
    Project project = withChances("s-a-g a-b a-c b-d b-full", 1);
    project.templates.emplace_back(withManualDoors(boxTemplate("cell", {5, 5}), {{{2, 0}, {2, 0}}}));
    project.sets.push_back({SetId("cells"), {TemplateId("cell")}});
    Floor& floor = project.floors[0].edit();
    roomNamed(floor, "full").set = SetId("cells");
    floor.extraRooms = {{.id = RoomId("secret"), .set = SetId("rooms"), .attachTo = AttachTo::DeadEnd, .secret = true}};
    const Generator generator(project);
    std::set<std::string> hosts;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Connection last = floorFor(generator, seed).connections.back();
        EXPECT_EQ(last.to, RoomId("secret"));
        EXPECT_EQ(last.door, DoorKind::Secret);
        hosts.insert(last.from.text());
    }
    EXPECT_THAT(hosts, ElementsAre("c", "d"));

    project.floors[0].edit().extraRooms[0].count = 3;
    EXPECT_EQ(floorFor(Generator(project), 1).rooms.back().id, RoomId("secret_2"));
    EXPECT_THAT(codesOf(Generator(project).warnings()), Contains("too_few_hosts"));
}

TEST(ExtraRooms, AreLeftOutRatherThanLoseTheFloor) {
    Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 8})}, "a-b");
    Floor& floor = project.floors[0].edit();
    floor.repeat = RepeatMode::None;
    floor.extraRooms = {{.id = RoomId("secret"), .set = SetId("rooms")}};
    const Outcome outcome = Generator(project).layOut(Seed{1});
    EXPECT_EQ(outcome.status, LayoutStatus::Found);
    EXPECT_THAT(codesOf(outcome.problems), ElementsAre("extra_rooms_left_out"));
}

TEST(Pinning, PinnedRoomsStayThroughNewSeeds) {
    const Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 9})}, chainOf(5));
    const FloorId main("main");
    const Layout layout = Generator(project).layOut(project.seed).layout;
    const std::vector rooms{RoomId("r1"), RoomId("r2")};
    const Project pinned = pinRooms(project, layout, main, rooms, PinKind::Place).value();
    const FloorLayout other = Generator(pinned).layOut(Seed{77}).layout.floors.at(0);
    EXPECT_EQ(other.rooms.at(1), layout.floors[0].rooms[1]);
    EXPECT_EQ(other.rooms.at(2), layout.floors[0].rooms[2]);
    EXPECT_NE(other.rooms, layout.floors[0].rooms);

    EXPECT_EQ(pinRooms(project, layout, main, rooms, PinKind::Template)->floors[0]->rooms[1].pin,
              (Pin{layout.templateOf(layout.floors[0].rooms[1]).id, {}, {}, PinSource{project.seed}}));
    EXPECT_EQ(unpinRooms(pinned, main, rooms).value(), project);
    EXPECT_FALSE(unpinRooms(project, main, rooms));
    EXPECT_FALSE(rerollRooms(pinned, main, rooms));
    EXPECT_FALSE(pinRooms(project, layout, FloorId("gone"), rooms, PinKind::Place));
}

TEST(Pinning, TheMapHoldsStillThroughAnyRunOfPinsRerollsAndSeeds) {
    const FloorId main("main");
    for (std::uint64_t run = 0; run < 12; ++run) {
        Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 9})}, chainOf(6));
        if (run % 2 == 1) {
            project.floors[0].edit().extraRooms = {{.id = RoomId("secret"), .set = SetId("rooms")}};
        }
        Layout shown = Generator(project).layOut(project.seed).layout;
        for (std::uint64_t step = 0; step < 12; ++step) {
            SCOPED_TRACE(testing::Message() << "run " << run << ", step " << step);
            const auto draw = static_cast<std::uint64_t>(derivedSeed(Seed{run}, step)) >> 8U;
            const std::size_t index = draw % 6;
            const Room room = project.floors[0]->rooms[index];
            const bool isInPlace = room.pin && room.pin->at;
            const std::uint64_t action = draw / 6 % 7;
            const bool isNewSeed = action == 0;
            const bool isReroll = !isInPlace && (action == 1 || action == 2);
            if (isNewSeed) {
                project.seed = Seed{step + 100};
            } else if (isReroll) {
                project = rerollRooms(project, main, std::vector{room.id}).value();
            } else {
                const PinKind kind = isInPlace || action == 3 ? PinKind::Place : PinKind::Template;
                project = pinRooms(project, shown, main, std::vector{room.id}, kind).value();
            }
            const Outcome outcome = Generator(project).layOut(project.seed);
            ASSERT_EQ(outcome.status, LayoutStatus::Found);
            EXPECT_THAT(brokenRules(outcome.layout), IsEmpty());
            const FloorLayout before = std::exchange(shown, outcome.layout).floors[0];
            FloorLayout after = shown.floors[0];
            EXPECT_EQ(after.graph->rooms[index].pin, project.floors[0]->rooms[index].pin);
            if (isReroll) {
                after.rooms[index] = before.rooms[index];
                after.doors = before.doors;
            }
            ASSERT_TRUE(isNewSeed || (after.rooms == before.rooms && after.doors == before.doors));
        }
    }
}

TEST(Pinning, APinBindsOnceItsMapHasGoneAndTheNextPinMovesNothing) {
    const FloorId main("main");
    Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 9})}, chainOf(5));
    const auto shown = [&] { return Generator(project).layOut(project.seed).layout; };
    project = pinRooms(project, shown(), main, std::vector{RoomId("r1")}, PinKind::Place).value();
    project.floors[0].edit().rooms[1].pin->at = Point{300, 300};
    const Layout moved = shown();
    EXPECT_EQ(moved.floors.at(0).rooms.at(1).origin, (Point{300, 300}));
    project = pinRooms(project, moved, main, std::vector{RoomId("r3")}, PinKind::Place).value();
    EXPECT_EQ(shown().floors.at(0).rooms, moved.floors[0].rooms);
}

TEST(Pinning, ARerollMovesOnlyItsRoomsAndOnlyForItsSeed) {
    const Project project = projectOf({boxTemplate("x", {7, 7}), boxTemplate("y", {8, 9})}, chainOf(5));
    const Project rerolled = rerollRooms(project, FloorId("main"), std::vector{RoomId("r4")}).value();
    const auto roomsFor = [](const Project& each, Seed seed) {
        return Generator(each).layOut(seed).layout.floors.at(0).rooms;
    };
    EXPECT_EQ(roomsFor(rerolled, Seed{2}), roomsFor(project, Seed{2}));
    const auto before = roomsFor(project, project.seed);
    const auto after = roomsFor(rerolled, project.seed);
    EXPECT_TRUE(std::equal(before.begin(), before.end() - 1, after.begin()));
    EXPECT_NE(before.back(), after.back());
    EXPECT_EQ(clearRerolls(rerolled, FloorId("main")).value(), project);
}

} // namespace
} // namespace warren::test
