#pragma once

#include "core/graph/room_graph.h"
#include "core/problems/problem.h"

namespace warren {

/// Takes rooms out of a floor by their chances, so that what is left is connected and plays as the whole did.
class OptionalRooms {
public:
    /// The floor must be connected, with sound references. The project must outlive this.
    OptionalRooms(const Project& project, std::size_t floorIndex);

    static bool areOn(const Floor& floor);

    struct Thinned {
        Floor floor;
        /// Rooms that went by joining their neighbours to each other.
        std::vector<RoomId> bypassed;
    };
    /// Without `mayBypass`, a room that the floor leads through stays.
    Thinned thinned(Seed seed, bool mayBypass) const;

    /// Rooms that every seed has, with all the connections among them.
    std::vector<std::uint32_t> permanentRooms() const;
    const RoomGraph& graph() const { return graph_; }

    /// For each room whose chance cannot be honoured.
    Problems warnings() const;

private:
    class Thinning;

    bool isOptional(std::uint32_t room) const { return floor_.rooms[room].chance < 1 && !isAnchor_[room]; }
    void noteUsesOfItems(const Project& project);

    const Floor& floor_;
    RoomGraph graph_;
    /// The start and the goal, or failing a start the first room that has no chance.
    std::vector<bool> isAnchor_;
    /// Connections that a fixture works, or that are locked or one-way.
    std::vector<bool> isGated_;
    /// For each room, what its fixtures are for. `elsewhere` among the rooms stands for other floors.
    struct Purposes {
        std::vector<std::uint32_t> rooms;
        std::vector<std::uint32_t> edges;
    };
    static constexpr std::uint32_t elsewhere = unreached;
    std::vector<Purposes> purposes_;
};

} // namespace warren
