#pragma once

#include "core/graph/room_graph.h"
#include "core/model/random.h"

namespace warren {

struct Place {
    float x = 0;
    float y = 0;
};

/// Draws a connected graph so that distances are near to the number of connections between rooms.
/// Each room is held by its nearest rooms and by a few far ones, so the work grows with the graph and no faster.
class StressModel {
public:
    explicit StressModel(const RoomGraph& graph);

    /// A different drawing for each draw, in units of one connection.
    std::vector<Place> draw(Random& random) const;

private:
    /// Pulls or pushes `room`, and only it, to `distance` from `other`.
    struct Spring {
        std::uint32_t room = 0;
        std::uint32_t other = 0;
        float distance = 0;
        float stiffness = 0;
    };

    std::uint32_t roomCount_;
    float diameter_ = 1;
    std::vector<Spring> springs_;
};

} // namespace warren
