#pragma once

#include "core/graph/stress.h"
#include "core/solver/order.h"

namespace warren {

/// Roughly where the centre of each room should go. Rooms in small dead ends are left to find their own way.
using Sketch = std::vector<std::optional<Point>>;

/// Whether the graph has so many loops, or is so bushy, that rooms placed with no drawing would get in each other's
/// way.
bool isTangled(const RoomGraph& graph, const PlacingOrder& order);

/// Draws the graph before the rooms are placed, so that loops lie on the right side of each other and large branches
/// keep out of each other's way.
class Sketcher {
public:
    /// `stride` is the distance between the centres of two connected rooms.
    Sketcher(const RoomGraph& graph, const PlacingOrder& order, int stride, bool isSteered);

    /// Empty for an attempt that goes without: each floor gets both kinds in the end, its likelier kind more often.
    Sketch sketchFor(std::uint32_t attempt, Random& random) const;

private:
    struct Skeleton {
        Skeleton(const RoomGraph& whole, std::vector<std::uint32_t> members);

        /// The first room that is placed comes first.
        std::vector<std::uint32_t> rooms;
        RoomGraph graph;
        StressModel model;
    };

    std::uint32_t roomCount_;
    int stride_;
    /// Loops and large branches. A large floor takes turns with all its rooms, which leaves space for every dead end.
    std::vector<Skeleton> skeletons_;
    bool isLikelyToHelp_;
};

} // namespace warren
