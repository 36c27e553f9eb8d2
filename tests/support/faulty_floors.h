#pragma once

#include "core/pipeline/generator.h"
#include "tests/support/builders.h"

#include <fmt/format.h>

/// Small projects with one fault each, and ways to bury them.
namespace warren::test {

/// Seven tiles square, with a door in the middle of each side.
inline RoomTemplate crossTemplate(const std::string& id = "cross") {
    return withManualDoors(boxTemplate(id, {7, 7}),
                           {{{3, 0}, {3, 0}}, {{6, 3}, {6, 3}}, {{3, 6}, {3, 6}}, {{0, 3}, {0, 3}}});
}

inline RoomTemplate straightCorridor(const std::string& id, int length) {
    RoomTemplate drawn =
        withManualDoors(boxTemplate(id, {length, 3}), {{{0, 1}, {0, 1}}, {{length - 1, 1}, {length - 1, 1}}});
    drawn.transforms = {Transform::Identity, Transform::Rot90};
    return drawn;
}

/// "r0-r1-r2".
inline std::string chainOf(int rooms, const std::string& prefix = "r") {
    std::string chain = prefix + "0";
    for (int room = 1; room < rooms; ++room) {
        chain += fmt::format("-{}{}", prefix, room);
    }
    return chain;
}

inline std::string ringOf(int rooms) {
    return chainOf(rooms) + "-r0";
}

inline std::string starOf(int leaves) {
    std::string star;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        star += fmt::format("hub-leaf{} ", leaf);
    }
    return star;
}

/// Adds a branching floor of easy rooms, listed first, and hangs the project's own rooms from it by `room`.
inline Project buried(Project project, int count, const std::string& room) {
    project.sets.push_back({SetId("filler")});
    for (const int side : {5, 6, 8}) {
        RoomTemplate drawn = boxTemplate(fmt::format("filler{}", side), {side, side + 1});
        drawn.transforms.push_back(Transform::Rot90);
        project.sets.back().templates.push_back(drawn.id);
        project.templates.emplace_back(drawn);
    }
    Floor& floor = project.floors[0].edit();
    const auto name = [](int number) { return RoomId(fmt::format("f{}", number)); };
    const auto connect = [&](const RoomId& from, const RoomId& to) {
        floor.connections.push_back({ConnectionId(connectionName(from, to)), from, to});
    };
    for (int number = 0; number < count; ++number) {
        floor.rooms.insert(floor.rooms.begin() + number, {name(number), SetId("filler")});
        if (number > 0) {
            connect(name(number % 8 == 0 ? number - 5 : number - 1), name(number));
        }
    }
    connect(name(count / 16 * 8 + 7), RoomId(room));
    return project;
}

inline Room& roomNamed(Floor& floor, const std::string& id) {
    return floor.rooms[indexOf(floor.rooms, RoomId(id)).value()];
}

inline Connection& connectionNamed(Floor& floor, const std::string& id) {
    return floor.connections[indexOf(floor.connections, ConnectionId(id)).value()];
}

inline std::vector<std::string> roomsOf(const Problem& problem) {
    std::vector<std::string> names;
    for (const Subject& subject : problem.subjects) {
        if (subject.kind == SubjectKind::Room) {
            names.push_back(subject.id);
        }
    }
    return names;
}

inline std::vector<std::string> codesOf(const Problems& problems) {
    std::vector<std::string> codes;
    std::ranges::transform(problems, std::back_inserter(codes), &Problem::code);
    return codes;
}

} // namespace warren::test
