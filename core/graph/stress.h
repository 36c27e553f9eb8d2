#pragma once

#include "core/graph/place.h"
#include "core/graph/room_graph.h"
#include "core/model/random.h"

namespace warren {

/// Draws a connected graph so that distances are near to the number of connections between rooms, by stochastic
/// gradient descent. In a large graph each room is held only by its nearest rooms and by a few far ones.
class StressModel {
public:
    explicit StressModel(const RoomGraph& graph);

    /// A different drawing each time, in units of one connection.
    std::vector<Place> draw(Random& random) const;

private:
    /// Pulls or pushes `room` to `length` from `other`.
    struct Spring {
        std::uint32_t room = 0;
        std::uint32_t other = 0;
        float length = 0;
        float stiffness = 0;
    };

    void addSpring(std::uint32_t room, std::uint32_t other, std::uint32_t hops, std::uint32_t standsFor);
    void addFarSprings(const RoomGraph& graph);
    void addNearSprings(const RoomGraph& graph);

    std::uint32_t roomCount_;
    /// With a spring for every pair, each moves both of its rooms.
    bool isComplete_;
    float longest_ = 1;
    std::vector<Spring> springs_;
};

} // namespace warren
