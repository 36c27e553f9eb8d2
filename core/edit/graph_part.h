#pragma once

#include "core/geometry/box.h"
#include "core/model/project.h"

#include <expected>
#include <unordered_set>

namespace warren {

/// Some of a floor's rooms and connections. Edits pass over ids that the floor lacks.
struct GraphPart {
    std::vector<RoomId> rooms;
    std::vector<ConnectionId> connections;

    bool empty() const { return rooms.empty() && connections.empty(); }
    friend bool operator==(const GraphPart&, const GraphPart&) = default;
};

inline GraphPart wholeGraph(const Floor& floor) {
    GraphPart whole;
    std::ranges::transform(floor.rooms, std::back_inserter(whole.rooms), &Room::id);
    std::ranges::transform(floor.connections, std::back_inserter(whole.connections), &Connection::id);
    return whole;
}

/// The smallest box that holds the positions of the rooms that have one.
inline Box positionBounds(const Floor& floor) {
    Box bounds;
    for (const Room& room : floor.rooms) {
        bounds = room.position ? united(bounds, Box::at(*room.position)) : bounds;
    }
    return bounds;
}

struct GraphEdit {
    Project project;
    /// What the edit made or worked on, by the ids that they now have.
    GraphPart part;
    /// A side effect that the designer should hear of. Usually empty.
    std::string note;
};

using GraphResult = std::expected<GraphEdit, std::string>;

/// A copy of the floor, to change, in place of the one that the project had. The floor must exist.
inline Floor& editFloor(Project& project, const FloorId& floor) {
    return project.floors[indexOf(project.floors, floor).value()].edit();
}

/// Calls `visit` on each room or connection of `list` that has one of the ids, in the order of `list`.
template <class List, class IdType, class Visit>
void forEachWithId(List& list, const std::vector<IdType>& ids, const Visit& visit) {
    const std::unordered_set<IdType> wanted(ids.begin(), ids.end());
    for (auto& entry : list) {
        if (wanted.contains(entry.id)) {
            visit(entry);
        }
    }
}

} // namespace warren
