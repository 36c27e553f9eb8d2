#include "core/edit/graph_edits.h"
#include "core/fixes/remedies.h"
#include "core/graph/structure.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"

#include <map>
#include <set>

namespace warren::remedies {
namespace {

bool offerGraphEdit(Trial& trial, std::string label, GraphResult result) {
    return result && trial.offer(std::move(label), std::move(result->project));
}

} // namespace

void lowerDistance(Trial& trial) {
    const auto lowerTo = [&](int distance) {
        return trial.offerOnFloor(fmt::format("Lower the minimum distance to {}", distance),
                                  [&](Floor& floor) { floor.minDistance = distance; });
    };
    constexpr int stepsOfOne = 12;
    for (int distance = trial.floor()->minDistance - 1; distance >= 0 && !lowerTo(distance);) {
        distance = distance > stepsOfOne ? std::max(distance * 2 / 3, stepsOfOne) : distance - 1;
    }
}

void allowRepeats(Trial& trial) {
    const auto relaxTo = [&](const char* label, RepeatMode mode) {
        return trial.floor()->repeat > mode && trial.offerOnFloor(label, [&](Floor& floor) { floor.repeat = mode; });
    };
    if (!relaxTo("Let templates repeat, but not in connected rooms", RepeatMode::NoImmediate)) {
        relaxTo("Let templates repeat", RepeatMode::Allow);
    }
}

void unpin(Trial& trial) {
    std::vector<RoomId> pinned;
    for (const Room* room : trial.rooms()) {
        if (room->pin) {
            pinned.push_back(room->id);
        }
    }
    const auto release = [&](const std::vector<RoomId>& rooms) {
        return trial.offerOnFloor(fmt::format("Unpin {}", listed(rooms, "and", 3)), [&](Floor& floor) {
            forEachWithId(floor.rooms, rooms, [](Room& room) { room.pin.reset(); });
        });
    };
    const auto releaseOne = [&](const RoomId& room) { return release({room}); };
    if (trial.isCondensed() || (!offerSomeOf(pinned, 2, releaseOne) && pinned.size() > 1)) {
        release(pinned);
    }
}

void dropDirections(Trial& trial) {
    std::vector<ConnectionId> directed;
    for (const Connection* connection : trial.connections()) {
        if (connection->direction) {
            directed.push_back(connection->id);
        }
    }
    const auto release = [&](const std::vector<ConnectionId>& connections) {
        return trial.offerOnFloor(fmt::format("Let {} lead in any direction", listed(connections, "and", 3)),
                                  [&](Floor& floor) {
                                      forEachWithId(floor.connections, connections,
                                                    [](Connection& connection) { connection.direction.reset(); });
                                  });
    };
    if (!offerSomeOf(directed, 2, [&](const ConnectionId& id) { return release({id}); }) && directed.size() > 1) {
        release(directed);
    }
}

void widenBounds(Trial& trial) {
    const Floor& bounded = *trial.floor();
    for (const int percent : {110, 125, 150, 200, 300}) {
        const auto widened = [&](std::optional<int> bound) {
            return bound ? std::optional(std::min((*bound * percent + 99) / 100, limits::coordinate)) : std::nullopt;
        };
        const auto width = widened(bounded.maxWidth);
        const auto height = widened(bounded.maxHeight);
        const std::string size = width && height ? fmt::format("{} by {} tiles", *width, *height)
                                 : width         ? fmt::format("{} tiles wide", *width)
                                                 : fmt::format("{} tiles high", height.value_or(0));
        if (trial.offerOnFloor("Let the floor be " + size, [&](Floor& floor) {
                floor.maxWidth = width;
                floor.maxHeight = height;
            })) {
            break;
        }
    }
    trial.offerOnFloor("Let the floor be any size",
                       [](Floor& floor) { floor.maxWidth = floor.maxHeight = std::nullopt; });
}

void makeCertain(Trial& trial) {
    for (const Room* room : trial.rooms()) {
        trial.offerOnFloor(fmt::format("Keep {} in every seed", room->id),
                           [&](Floor& floor) { floor.rooms[*indexOf(floor.rooms, room->id)].chance = 1; });
    }
}

void reverseConnection(Trial& trial) {
    offerSomeOf(trial.connections(), 1, [&](const Connection* connection) {
        return !connection->oneWay &&
               offerGraphEdit(trial, fmt::format("Reverse {}", connection->id),
                              reverseConnections(trial.project(), trial.floor()->id, {connection->id}));
    });
}

void lengthenLoop(Trial& trial) {
    offerSomeOf(trial.connections(), 1, [&](const Connection* connection) {
        GraphResult result = insertRoom(trial.project(), trial.floor()->id, connection->id, {});
        // With no position of its own it is given a free one, where the middle of the line may be taken.
        if (result) {
            forEachWithId(editFloor(result->project, trial.floor()->id).rooms, result->part.rooms,
                          [](Room& room) { room.position.reset(); });
        }
        return offerGraphEdit(trial, fmt::format("Add a room between {} and {}", connection->from, connection->to),
                              std::move(result));
    });
}

void removeConnection(Trial& trial) {
    if (trial.isCondensed()) {
        GraphPart all;
        std::ranges::transform(trial.connections(), std::back_inserter(all.connections), &Connection::id);
        offerGraphEdit(trial,
                       all.connections.size() == 1 ? "Remove this connection"
                                                   : fmt::format("Remove these {} connections", all.connections.size()),
                       deleteGraphPart(trial.project(), trial.floor()->id, all));
        return;
    }
    // The last one drawn is the likeliest slip, and a plain door the least missed.
    std::vector<const Connection*> connections = trial.connections();
    std::ranges::sort(connections, std::greater{},
                      [](const Connection* each) { return std::pair(each->door == DoorKind::Plain, each); });
    // A graph that still crosses is turned down at once. One that lies flat but is too tight costs a whole search and
    // a hunt for a proof, so only a few of those are tried for each number of connections.
    constexpr int mostFlatFailures = 2;
    std::map<std::size_t, int> flatFailures;
    const auto offerRemoval = [&](std::string label, const std::vector<ConnectionId>& removed) {
        GraphResult result = deleteGraphPart(trial.project(), trial.floor()->id, {{}, removed});
        const bool isCostly =
            result && trial.problem().code == "not_planar" &&
            edgesThatMustCross(RoomGraph(*findById(result->project.floors, trial.floor()->id))).empty();
        if (isCostly && flatFailures[removed.size()] == mostFlatFailures) {
            return false;
        }
        const bool isKept = offerGraphEdit(trial, std::move(label), std::move(result));
        flatFailures[removed.size()] += isCostly && !isKept ? 1 : 0;
        return isKept;
    };
    const bool isOneEnough = offerSomeOf(connections, 3, [&](const Connection* connection) {
        return offerRemoval(fmt::format("Remove the connection from {} to {}", connection->from, connection->to),
                            {connection->id});
    });
    // A graph that only just lies flat is often still too tight to build.
    std::vector<ConnectionId> ids;
    for (std::size_t count = 1; !isOneEnough && count <= std::min<std::size_t>(connections.size(), 4); ++count) {
        ids.push_back(connections[count - 1]->id);
        const auto withOneMore = [&](const Connection* last) {
            std::vector<ConnectionId> all = ids;
            all.push_back(last->id);
            return offerRemoval("Remove the connections " + listed(all), all);
        };
        if (offerSomeOf(std::span(connections).subspan(count), 1, withOneMore)) {
            break;
        }
    }
}

void connectStrayPart(Trial& trial) {
    const Floor& floor = *trial.floor();
    if (trial.rooms().empty()) {
        return;
    }
    const Room& stray = *trial.rooms()[0];
    GraphPart part;
    std::ranges::transform(trial.rooms(), std::back_inserter(part.rooms), &Room::id);
    const std::set<RoomId> strays(part.rooms.begin(), part.rooms.end());
    std::map<RoomId, int> degrees;
    for (const Connection& connection : floor.connections) {
        ++degrees[connection.from];
        ++degrees[connection.to];
    }
    // The best to connect it to first.
    std::vector<std::tuple<bool, bool, int, int, const Room*>> others;
    for (const Room& room : floor.rooms) {
        if (!strays.contains(room.id) && !trial.isCondensed()) {
            const Point apart = room.position && stray.position ? *room.position - *stray.position : Point{};
            const int degree = degrees[room.id];
            others.emplace_back(room.role == RoomRole::Goal, degree == 0, std::abs(apart.x) + std::abs(apart.y), degree,
                                &room);
        }
    }
    std::ranges::sort(others);
    offerSomeOf(others, 2, [&](const auto& other) {
        const Room* room = std::get<const Room*>(other);
        return offerGraphEdit(trial, fmt::format("Connect {} to {}", stray.id, room->id),
                              connectRooms(trial.project(), floor.id, {room->id, stray.id}));
    });
    offerGraphEdit(trial, fmt::format("Delete {}", listed(part.rooms, "and", 3)),
                   deleteGraphPart(trial.project(), floor.id, part));
}

} // namespace warren::remedies
