#include "tests/core/play/puzzles.h"

#include "core/model/random.h"
#include "tests/support/faulty_floors.h"

namespace warren::test {
namespace {

void addRandomLock(Floor& floor, Random& random) {
    const std::array<std::string, 6> items{"small", "small", "red", "fuse", "fuse", "crate"};
    const auto put = [&](const Fixture& fixture) {
        // Early rooms more often, so that many puzzles can be won.
        floor.rooms[random.below(1 + random.below(floor.rooms.size()))].fixtures.push_back(fixture);
    };
    Connection& connection = floor.connections[random.below(floor.connections.size())];
    const std::string door = connection.id.text();
    const std::string& thing = random.pick(items);
    const int kind = random.below(10);
    if (kind < 5 && random.chance(0.8)) {
        connection.door = DoorKind::Shut;
    }
    if (kind < 2) {
        put(plate(kind == 0 ? PlateMode::Once : PlateMode::Hold, door));
        put(item(kind == 0 ? thing : "crate"));
    } else if (kind == 2) {
        put(socketFor(thing, door, random.chance(0.8) ? FixtureEffect::Open : FixtureEffect::Lock));
        put(item(thing));
    } else if (kind < 6) {
        put(lever(door, kind == 3 ? FixtureEffect::Open : kind == 4 ? FixtureEffect::Toggle : FixtureEffect::Lock));
    } else if (kind < 9) {
        connection.door = DoorKind::Key;
        connection.key = ItemId(thing);
        put(item(random.chance(0.8) ? thing : random.pick(items)));
    } else {
        connection.oneWay = true;
    }
}

Floor randomFloor(Random& random) {
    const auto nameOf = [](int room) {
        return room == 0 ? std::string("S") : std::string(1, static_cast<char>('a' + room));
    };
    const int count = random.between(3, 6);
    std::string graph;
    std::vector<int> parents{0};
    for (int room = 1; room < count; ++room) {
        parents.push_back(random.below(room));
        graph += nameOf(parents.back()) + '-' + nameOf(room) + ' ';
    }
    graph += nameOf(random.between(1, count - 1)) + "-G";
    if (const int other = random.below(count - 1); other != parents.back()) {
        graph += ' ' + nameOf(count - 1) + '-' + nameOf(other);
    }
    Floor floor = *Puzzle(graph).project.floors[0];
    for (Connection& connection : floor.connections) {
        connection.oneWay = random.chance(0.1);
        connection.corridor = random.chance(0.15) ? std::optional(SetId("corridors")) : std::nullopt;
    }
    for (int locks = random.between(1, 5); locks > 0; --locks) {
        addRandomLock(floor, random);
    }
    return floor;
}

} // namespace

Puzzle::Puzzle(const std::string& graph) : project(projectOf({boxTemplate("box", {9, 9})}, graph)) {
    project.items = {{ItemId("small"), true}, {ItemId("red")}, {ItemId("fuse")}, {ItemId("crate"), false, true}};
    for (Room& room : project.floors[0].edit().rooms) {
        room.role = room.id.text() == "S" ? RoomRole::Start : room.id.text() == "G" ? RoomRole::Goal : RoomRole::None;
    }
}

Puzzle& Puzzle::put(const std::string& room, const Fixture& fixture) {
    roomNamed(project.floors[0].edit(), room).fixtures.push_back(fixture);
    return *this;
}

Puzzle& Puzzle::door(const std::string& id, DoorKind kind, const std::string& key) {
    Connection& connection = connectionNamed(project.floors[0].edit(), id);
    connection.door = kind;
    connection.key = key.empty() ? std::nullopt : std::optional(ItemId(key));
    return *this;
}

Puzzle& Puzzle::oneWay(const std::string& id) {
    connectionNamed(project.floors[0].edit(), id).oneWay = true;
    return *this;
}

Fixture item(const std::string& id) {
    return {.item = ItemId(id)};
}

Fixture plate(PlateMode mode, const std::string& door) {
    return {.kind = FixtureKind::Plate, .mode = mode, .door = ConnectionId(door)};
}

Fixture socketFor(const std::string& id, const std::string& door, FixtureEffect effect) {
    return {.kind = FixtureKind::ItemSocket, .item = ItemId(id), .door = ConnectionId(door), .effect = effect};
}

Fixture lever(const std::string& door, FixtureEffect effect) {
    return {.kind = FixtureKind::Switch, .door = ConnectionId(door), .effect = effect};
}

Fixture pinned(Fixture fixture, Point at) {
    fixture.pin = FixturePin{TemplateId("box"), at};
    return fixture;
}

Project randomPuzzle(Seed seed) {
    Random random(seed);
    RoomTemplate parted{TemplateId("parted"),
                        tilesOf({"#########", "#....~..#", "#....~..#", "#....~..#", "#....~..#", "#########"})};
    RoomTemplate thick{TemplateId("thick"),
                       tilesOf({"########", "########", "##....##", "##.##.##", "##.##.##", "########", "########"})};
    RoomTemplate bare =
        withManualDoors({TemplateId("bare"), tilesOf({"##", "##", "##"})}, {{{0, 1}, {0, 1}}, {{1, 1}, {1, 1}}});
    RoomTemplate passage = withManualDoors(boxTemplate("passage", {4, 3}), {{{0, 1}, {0, 1}}, {{3, 1}, {3, 1}}});
    for (RoomTemplate* drawn : {&parted, &thick, &bare, &passage}) {
        drawn->transforms = {Transform::Identity, Transform::Rot90, Transform::FlipX};
    }
    parted.weight = 0.3;
    Project project = withCorridors(
        projectOf({boxTemplate("box", {7, 7}), boxTemplate("hall", {9, 6}), parted, thick}, "S-G"), {bare, passage});
    project.items = Puzzle("S-G").project.items;
    project.floors = {randomFloor(random)};
    if (random.chance(0.15)) {
        project.floors.emplace_back(randomFloor(random)).edit().id = FloorId("below");
    }
    return project;
}

std::vector<std::string> subjectsOf(const Problems& problems, const std::string& code) {
    std::vector<std::string> ids;
    for (const Problem& problem : problems) {
        for (const Subject& subject : problem.code == code ? problem.subjects : std::vector<Subject>{}) {
            ids.push_back(subject.id);
        }
    }
    return ids;
}

} // namespace warren::test
