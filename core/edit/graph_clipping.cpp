#include "core/edit/graph_clipping.h"

#include "core/arrange/free_spots.h"
#include "core/edit/graph_edits.h"
#include "core/edit/graph_names.h"
#include "core/geometry/box.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"

#include <algorithm>
#include <set>

namespace warren {
namespace {

/// Copies the entries of `from` that are wanted and that `into` lacks, and returns them.
template <class T, class IdType>
std::vector<T> bringMissing(std::vector<T>& into, const std::vector<T>& from, std::set<IdType> wanted) {
    for (const T& entry : into) {
        wanted.erase(valueOf(entry).id);
    }
    std::vector<T> brought;
    std::ranges::copy_if(from, std::back_inserter(brought),
                         [&](const T& entry) { return wanted.erase(valueOf(entry).id) > 0; });
    into.insert(into.end(), brought.begin(), brought.end());
    return brought;
}

template <class IdType>
void wantIfAny(std::set<IdType>& wanted, const std::optional<IdType>& id) {
    if (id) {
        wanted.insert(*id);
    }
}

/// Returns the sets that it brought.
std::vector<TemplateSet> bringWhatFloorNeeds(Project& into, const Project& from, const Floor& floor) {
    std::set<SetId> sets;
    std::set<TemplateId> templates;
    std::set<ItemId> items;
    for (const Room& room : floor.rooms) {
        sets.insert(room.set);
        if (room.pin) {
            templates.insert(room.pin->templateId);
        }
        for (const Fixture& fixture : room.fixtures) {
            wantIfAny(items, fixture.item);
        }
    }
    for (const Connection& connection : floor.connections) {
        wantIfAny(sets, connection.corridor);
        wantIfAny(items, connection.key);
    }
    bringMissing(into.items, from.items, items);
    std::vector<TemplateSet> broughtSets = bringMissing(into.sets, from.sets, sets);
    for (const TemplateSet& set : broughtSets) {
        templates.insert(set.templates.begin(), set.templates.end());
    }
    std::set<SocketId> sockets;
    for (const auto& drawn : bringMissing(into.templates, from.templates, templates)) {
        wantIfAny(sockets, drawn->doors.simple.socket);
        for (const DoorLine& line : drawn->doors.lines) {
            wantIfAny(sockets, line.socket);
        }
    }
    while (!sockets.empty()) {
        for (const Socket& socket : bringMissing(into.sockets, from.sockets, std::exchange(sockets, {}))) {
            if (socket.rule) {
                sockets.insert(socket.rule->fits.begin(), socket.rule->fits.end());
            }
        }
    }
    return broughtSets;
}

/// The rooms and the connections among them. Fixtures are unwired from the doors that are left behind.
Floor subgraphOf(const Floor& floor, const std::vector<RoomId>& rooms) {
    Floor part{floor.id};
    std::unordered_set<RoomId> inside;
    forEachWithId(floor.rooms, rooms, [&](const Room& room) {
        if (inside.insert(room.id).second) {
            part.rooms.push_back(room);
        }
    });
    std::unordered_set<ConnectionId> doors;
    for (const Connection& connection : floor.connections) {
        if (inside.contains(connection.from) && inside.contains(connection.to) && doors.insert(connection.id).second) {
            part.connections.push_back(connection);
        }
    }
    for (Room& room : part.rooms) {
        for (Fixture& fixture : room.fixtures) {
            if (fixture.door && !doors.contains(*fixture.door)) {
                fixture.door.reset();
            }
        }
    }
    return part;
}

/// Renames whatever in `pasted` has a name that `floor` has.
void nameApart(Floor& pasted, const Floor& floor) {
    NameSupply roomNames = roomNameSupply(floor);
    std::unordered_map<RoomId, RoomId> rooms;
    for (Room& room : pasted.rooms) {
        const RoomId name(roomNames.take(room.id.text()));
        rooms.emplace(std::exchange(room.id, name), name);
    }
    NameSupply doorNames(floor.connections);
    std::unordered_map<ConnectionId, ConnectionId> doors;
    for (Connection& connection : pasted.connections) {
        const bool afterEnds = connection.id.text() == connectionName(connection.from, connection.to);
        connection.from = rooms.at(connection.from);
        connection.to = rooms.at(connection.to);
        const ConnectionId name(
            doorNames.take(afterEnds ? connectionName(connection.from, connection.to) : connection.id.text()));
        doors.emplace(std::exchange(connection.id, name), name);
    }
    redirectFixtures(pasted, doors);
}

} // namespace

Project graphClipping(const Project& project, const FloorId& floor, const std::vector<RoomId>& rooms) {
    Project clipping{.name = project.name};
    clipping.floors.emplace_back(subgraphOf(*findById(project.floors, floor), rooms));
    bringWhatFloorNeeds(clipping, project, *clipping.floors[0]);
    return clipping;
}

GraphResult pasteGraph(Project project, const FloorId& floor, const Project& clipping, Point offset) {
    if (clipping.floors.empty() || clipping.floors[0]->rooms.empty()) {
        return std::unexpected<std::string>("There are no rooms to paste.");
    }
    Floor pasted = subgraphOf(*clipping.floors[0], wholeGraph(*clipping.floors[0]).rooms);
    Floor& edited = editFloor(project, floor);
    nameApart(pasted, edited);
    std::set<RoomRole> roles;
    for (const Room& room : edited.rooms) {
        roles.insert(room.role);
    }
    for (Room& room : pasted.rooms) {
        room.role = roles.contains(room.role) ? RoomRole::None : room.role;
        if (room.position) {
            room.position = withinCoordinateLimits(*room.position + offset);
        }
        if (room.pin) {
            room.pin->at.reset();
            room.pin->takenFrom.reset();
        }
    }
    edited.rooms.insert(edited.rooms.end(), pasted.rooms.begin(), pasted.rooms.end());
    edited.connections.insert(edited.connections.end(), pasted.connections.begin(), pasted.connections.end());
    if (const auto fault = floorSizeFault(edited)) {
        return std::unexpected(*fault);
    }
    std::vector<SetId> sets;
    std::ranges::transform(bringWhatFloorNeeds(project, clipping, pasted), std::back_inserter(sets), &TemplateSet::id);
    if (project.templates.size() > limits::templates || project.sockets.size() > limits::sockets) {
        return std::unexpected(
            fmt::format("A project holds at most {} templates and {} sockets.", limits::templates, limits::sockets));
    }
    return GraphEdit{std::move(project), wholeGraph(pasted),
                     sets.empty() ? "" : fmt::format("Also added {}: {}.", counted(sets.size(), "set"), listed(sets))};
}

Point clearPasteOffset(const Floor& floor, const Floor& clipped, Point wanted) {
    FreeSpots spots;
    for (const Room& room : floor.rooms) {
        if (room.position) {
            spots.take(*room.position);
        }
    }
    // Steps are as large as the clipping, so that a copy lands beside its original and is not woven into it.
    const Box bounds = positionBounds(clipped);
    const Point stride = pitched({(bounds.width() + nodePitch.width - 2) / nodePitch.width + 1,
                                  (bounds.height() + nodePitch.height - 2) / nodePitch.height + 1});
    const auto offsetOf = [&](Point cell) { return wanted + Point{cell.x * stride.x, cell.y * stride.y}; };
    return offsetOf(nearestCell({}, [&](Point cell) {
        return std::ranges::all_of(clipped.rooms, [&](const Room& room) {
            return !room.position || spots.isFree(*room.position + offsetOf(cell));
        });
    }));
}

} // namespace warren
