#include "core/edit/graph_names.h"

#include "core/problems/wording.h"

#include <algorithm>

namespace warren {
namespace {

std::optional<std::string> roomNameFault(const Floor& floor, const RoomId& old, const RoomId& wanted) {
    if (wanted.empty()) {
        return "A room needs a name.";
    }
    if (wanted != old && (indexOf(floor.rooms, wanted) || indexOf(floor.extraRooms, wanted))) {
        return fmt::format("This floor already has a room named {}.", wanted);
    }
    return std::nullopt;
}

} // namespace

void redirectFixtures(Floor& floor, const std::unordered_map<ConnectionId, ConnectionId>& renamed) {
    for (Room& room : floor.rooms) {
        for (Fixture& fixture : room.fixtures) {
            if (fixture.door && renamed.contains(*fixture.door)) {
                fixture.door = renamed.at(*fixture.door);
            }
        }
    }
}

std::string NameSupply::take(const std::string& wanted) {
    if (taken_.insert(wanted).second) {
        return wanted;
    }
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && wanted[last] == '_' && last + 1 < wanted.size();
    const std::string stem = numbered ? wanted.substr(0, last) : wanted;
    int& number = lastNumber_.try_emplace(stem, 1).first->second;
    while (true) {
        std::string name = fmt::format("{}_{}", stem, ++number);
        if (taken_.insert(name).second) {
            return name;
        }
    }
}

NameSupply roomNameSupply(const Floor& floor) {
    NameSupply names(floor.rooms);
    names.reserve(floor.extraRooms);
    return names;
}

void Rewiring::setEnds(Connection& connection, RoomId from, RoomId to) {
    const std::string name = connectionName(from, to);
    if (connection.id.text() == connectionName(connection.from, connection.to) && connection.id.text() != name) {
        const ConnectionId old = std::exchange(connection.id, ConnectionId(names_.take(name)));
        renamed_.emplace(old, connection.id);
    }
    connection.from = std::move(from);
    connection.to = std::move(to);
}

void Rewiring::updateFixtures() {
    redirectFixtures(floor_, renamed_);
}

GraphResult renameRoom(Project project, const FloorId& floor, const RoomId& room, const std::string& name) {
    const RoomId wanted(name);
    Floor& edited = editFloor(project, floor);
    if (const auto fault = roomNameFault(edited, room, wanted)) {
        return std::unexpected(*fault);
    }
    forEachWithId(edited.rooms, std::vector{room}, [&](Room& found) { found.id = wanted; });
    Rewiring rewiring(edited);
    for (Connection& connection : edited.connections) {
        if (connection.from == room || connection.to == room) {
            rewiring.setEnds(connection, connection.from == room ? wanted : connection.from,
                             connection.to == room ? wanted : connection.to);
        }
    }
    rewiring.updateFixtures();
    for (Reroll& reroll : edited.rerolls) {
        std::ranges::replace(reroll.rooms, room, wanted);
    }
    return GraphEdit{std::move(project), {.rooms = {wanted}}};
}

GraphResult renameConnection(Project project, const FloorId& floor, const ConnectionId& connection,
                             const std::string& name) {
    const ConnectionId wanted(name);
    Floor& edited = editFloor(project, floor);
    if (wanted.empty()) {
        return std::unexpected<std::string>("A connection needs a name.");
    }
    if (wanted != connection && indexOf(edited.connections, wanted)) {
        return std::unexpected(fmt::format("This floor already has a connection named {}.", wanted));
    }
    forEachWithId(edited.connections, std::vector{connection}, [&](Connection& found) { found.id = wanted; });
    redirectFixtures(edited, {{connection, wanted}});
    return GraphEdit{std::move(project), {.connections = {wanted}}};
}

GraphResult renameExtraRooms(Project project, const FloorId& floor, const RoomId& rule, const std::string& name) {
    Floor& edited = editFloor(project, floor);
    if (const auto fault = roomNameFault(edited, rule, RoomId(name))) {
        return std::unexpected(*fault);
    }
    forEachWithId(edited.extraRooms, std::vector{rule}, [&](ExtraRooms& found) { found.id = RoomId(name); });
    return GraphEdit{std::move(project)};
}

} // namespace warren
