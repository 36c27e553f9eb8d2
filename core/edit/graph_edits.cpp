#include "core/edit/graph_edits.h"

#include "core/edit/graph_defaults.h"
#include "core/edit/graph_names.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"

#include <algorithm>

namespace warren {
namespace {

/// Each link of a chain looks over the whole floor for its corridor.
constexpr std::size_t longestChain = 100;

/// A project with no sets gets one of all its templates.
SetId setForNewRoom(Project& project, const Floor& floor, const Room* neighbour) {
    if (const auto set = likelySet(project, floor, neighbour)) {
        return *set;
    }
    TemplateSet& all = project.sets.emplace_back(TemplateSet{SetId("rooms")});
    for (const auto& drawn : project.templates) {
        all.templates.push_back(drawn->id);
    }
    return all.id;
}

RoomId appendRoom(Project& project, Floor& floor, Point position, const Room* neighbour) {
    Room room{.id = RoomId(roomNameSupply(floor).take("room_1")),
              .set = setForNewRoom(project, floor, neighbour),
              .position = withinCoordinateLimits(position)};
    return floor.rooms.emplace_back(std::move(room)).id;
}

Connection& appendConnection(const Project& project, Floor& floor, const RoomId& from, const RoomId& to) {
    Connection connection{ConnectionId(NameSupply(floor.connections).take(connectionName(from, to))), from, to,
                          likelyCorridor(project, floor, *findById(floor.rooms, from), *findById(floor.rooms, to))};
    return floor.connections.emplace_back(std::move(connection));
}

GraphResult unlessOverfull(const Floor& floor, GraphEdit edit) {
    const auto fault = floorSizeFault(floor);
    return fault ? GraphResult(std::unexpect, *fault) : GraphResult(std::move(edit));
}

std::string noSuchRoom(const RoomId& room) {
    return fmt::format("This floor has no room named {}.", room);
}

} // namespace

std::optional<std::string> floorSizeFault(const Floor& floor) {
    if (floor.rooms.size() > limits::roomsPerFloor || floor.connections.size() > limits::connectionsPerFloor ||
        std::ssize(floor.extraRooms) > limits::count) {
        return fmt::format("A floor holds at most {} rooms, {} connections and {} rules for extra rooms.",
                           limits::roomsPerFloor, limits::connectionsPerFloor, limits::count);
    }
    return std::nullopt;
}

GraphResult addRoom(Project project, const FloorId& floor, Point position, const std::optional<RoomId>& neighbour) {
    Floor& edited = editFloor(project, floor);
    const Room* beside = neighbour ? findById(edited.rooms, *neighbour) : nullptr;
    if (neighbour && beside == nullptr) {
        return std::unexpected(noSuchRoom(*neighbour));
    }
    const RoomId added = appendRoom(project, edited, position, beside);
    if (neighbour) {
        appendConnection(project, edited, *neighbour, added);
    }
    return unlessOverfull(edited, {project, {.rooms = {added}}});
}

GraphResult insertRoom(Project project, const FloorId& floor, const ConnectionId& connection, Point position) {
    Floor& edited = editFloor(project, floor);
    const auto index = indexOf(edited.connections, connection);
    if (!index || !indexOf(edited.rooms, edited.connections[*index].to)) {
        return std::unexpected(fmt::format("The connection {} does not lead to a room.", connection));
    }
    const Connection whole = edited.connections[*index];
    const RoomId added = appendRoom(project, edited, position, findById(edited.rooms, whole.from));
    Rewiring rewiring(edited);
    rewiring.setEnds(edited.connections[*index], whole.from, added);
    rewiring.updateFixtures();
    Connection& second = appendConnection(project, edited, added, whole.to);
    second.corridor = whole.corridor;
    second.direction = whole.direction;
    return unlessOverfull(edited, {project, {.rooms = {added}}});
}

std::optional<std::string> connectionFault(const Floor& floor, const RoomId& from, const RoomId& to) {
    if (from == to) {
        return "A room cannot be connected to itself.";
    }
    for (const RoomId& end : {from, to}) {
        if (!indexOf(floor.rooms, end)) {
            return noSuchRoom(end);
        }
    }
    if (std::ranges::any_of(floor.connections, [&](const Connection& other) {
            return (other.from == from && other.to == to) || (other.from == to && other.to == from);
        })) {
        return fmt::format("{} and {} are already connected.", from, to);
    }
    return std::nullopt;
}

GraphResult connectRooms(Project project, const FloorId& floor, const std::vector<RoomId>& chain) {
    if (chain.size() < 2 || chain.size() > longestChain) {
        return std::unexpected(fmt::format("Connect from 2 to {} rooms at a time.", longestChain));
    }
    Floor& edited = editFloor(project, floor);
    GraphPart added;
    for (std::size_t index = 1; index < chain.size(); ++index) {
        if (!connectionFault(edited, chain[index - 1], chain[index])) {
            added.connections.push_back(appendConnection(project, edited, chain[index - 1], chain[index]).id);
        }
    }
    if (added.empty()) {
        return std::unexpected(*connectionFault(edited, chain[0], chain[1]));
    }
    return unlessOverfull(edited, {project, added});
}

GraphResult reverseConnections(Project project, const FloorId& floor, const std::vector<ConnectionId>& connections) {
    Floor& edited = editFloor(project, floor);
    GraphPart reversed;
    Rewiring rewiring(edited);
    forEachWithId(edited.connections, connections, [&](Connection& connection) {
        rewiring.setEnds(connection, connection.to, connection.from);
        if (connection.direction) {
            connection.direction = opposite(*connection.direction);
        }
        reversed.connections.push_back(connection.id);
    });
    rewiring.updateFixtures();
    return GraphEdit{std::move(project), std::move(reversed)};
}

GraphResult deleteGraphPart(Project project, const FloorId& floor, const GraphPart& part) {
    Floor& edited = editFloor(project, floor);
    const std::unordered_set<RoomId> rooms(part.rooms.begin(), part.rooms.end());
    std::unordered_set<ConnectionId> connections(part.connections.begin(), part.connections.end());
    for (const Connection& connection : edited.connections) {
        if (rooms.contains(connection.from) || rooms.contains(connection.to)) {
            connections.insert(connection.id);
        }
    }
    std::erase_if(edited.rooms, [&](const Room& room) { return rooms.contains(room.id); });
    std::erase_if(edited.connections, [&](const Connection& other) { return connections.contains(other.id); });
    for (Reroll& reroll : edited.rerolls) {
        std::erase_if(reroll.rooms, [&](const RoomId& room) { return rooms.contains(room); });
    }
    std::erase_if(edited.rerolls, [](const Reroll& reroll) { return reroll.rooms.empty(); });

    std::vector<RoomId> unwired;
    for (Room& room : edited.rooms) {
        for (Fixture& fixture : room.fixtures) {
            if (fixture.door && connections.contains(*fixture.door)) {
                fixture.door.reset();
                unwired.push_back(room.id);
            }
        }
    }
    unwired.erase(std::unique(unwired.begin(), unwired.end()), unwired.end());
    return GraphEdit{std::move(project),
                     {},
                     unwired.empty() ? "" : fmt::format("A deleted door was worked from {}.", listed(unwired))};
}

Point withinCoordinateLimits(Point position) {
    return {std::clamp(position.x, -limits::coordinate, limits::coordinate),
            std::clamp(position.y, -limits::coordinate, limits::coordinate)};
}

Project moveRooms(Project project, const FloorId& floor, const std::vector<RoomId>& rooms, Point offset) {
    forEachWithId(editFloor(project, floor).rooms, rooms, [&](Room& room) {
        if (room.position) {
            room.position = withinCoordinateLimits(*room.position + offset);
        }
    });
    return project;
}

Project withRoomPositions(Project project, const FloorId& floor, const std::vector<Point>& positions) {
    Floor& edited = editFloor(project, floor);
    for (std::size_t index = 0; index < edited.rooms.size(); ++index) {
        edited.rooms[index].position = withinCoordinateLimits(positions.at(index));
    }
    return project;
}

void setRoomRole(Floor& floor, const std::vector<RoomId>& rooms, RoomRole role) {
    for (Room& room : floor.rooms) {
        room.role = room.role == role ? RoomRole::None : room.role;
    }
    forEachWithId(floor.rooms, rooms, [&](Room& room) { room.role = role; });
}

void setRoomSet(Project& project, const FloorId& floor, const std::vector<RoomId>& rooms, const SetId& set) {
    const TemplateSet* found = findById(project.sets, set);
    forEachWithId(editFloor(project, floor).rooms, rooms, [&](Room& room) {
        room.set = set;
        if (room.pin && found != nullptr && std::ranges::count(found->templates, room.pin->templateId) == 0) {
            room.pin.reset();
        }
    });
}

void pinRoomTemplate(Room& room, const std::optional<TemplateId>& drawn) {
    if (!drawn) {
        room.pin.reset();
    } else if (!room.pin || room.pin->templateId != *drawn) {
        room.pin = Pin{*drawn};
    }
}

GraphResult addExtraRooms(Project project, const FloorId& floor) {
    Floor& edited = editFloor(project, floor);
    const Room typical{.set = setForNewRoom(project, edited, nullptr)};
    edited.extraRooms.push_back({.id = RoomId(roomNameSupply(edited).take("secret")),
                                 .set = typical.set,
                                 .corridor = likelyCorridor(project, edited, typical, typical),
                                 .attachTo = AttachTo::DeadEnd,
                                 .secret = true});
    return unlessOverfull(edited, {project});
}

} // namespace warren
