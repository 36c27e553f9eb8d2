#pragma once

#include "core/edit/graph_part.h"

#include <unordered_map>

namespace warren {

/// Hands out names that differ from those in a list and from each other, in constant time for each.
class NameSupply {
public:
    template <class T>
    explicit NameSupply(const std::vector<T>& list) {
        reserve(list);
    }

    template <class T>
    void reserve(const std::vector<T>& list) {
        for (const T& entry : list) {
            taken_.insert(entry.id.text());
        }
    }

    /// `wanted` if it is free. Otherwise "hall" and "hall_2" both lead to the first free of "hall_2", "hall_3"...
    std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumber_;
};

/// Room names that are free on the floor, where extra-room rules have names too.
NameSupply roomNameSupply(const Floor& floor);

/// Rewires fixtures from the old names of connections to the new.
void redirectFixtures(Floor& floor, const std::unordered_map<ConnectionId, ConnectionId>& renamed);

/// Gives connections other ends. One that was named after its ends is named after the new ones, and fixtures follow.
class Rewiring {
public:
    explicit Rewiring(Floor& floor) : floor_(floor), names_(floor.connections) {}

    void setEnds(Connection& connection, RoomId from, RoomId to);
    /// Call it once, after the last `setEnds`.
    void updateFixtures();

private:
    Floor& floor_;
    NameSupply names_;
    std::unordered_map<ConnectionId, ConnectionId> renamed_;
};

/// These refuse a name that is empty or taken, and update whatever refers to the old one.
GraphResult renameRoom(Project project, const FloorId& floor, const RoomId& room, const std::string& name);
GraphResult renameConnection(Project project, const FloorId& floor, const ConnectionId& connection,
                             const std::string& name);
GraphResult renameExtraRooms(Project project, const FloorId& floor, const RoomId& rule, const std::string& name);

} // namespace warren
