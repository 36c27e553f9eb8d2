#pragma once

#include "core/geometry/point.h"

#include <initializer_list>

namespace warren {

/// A room's node in the graph. Its position is its centre.
inline constexpr Size nodeSize{104, 48};
/// From one node to the next in an arranged graph.
inline constexpr Size nodePitch{160, 120};

constexpr Point pitched(Point cell) {
    return {cell.x * nodePitch.width, cell.y * nodePitch.height};
}

/// The first cell for which `fits` holds, in ever wider square rings about `centre`.
template <class Fits>
Point nearestCell(Point centre, Fits fits) {
    if (fits(centre)) {
        return centre;
    }
    for (int ring = 1;; ++ring) {
        for (int turn = 0; turn < 2 * ring; ++turn) {
            const int aside = turn % 2 == 0 ? -turn / 2 : turn / 2 + 1;
            for (const Point offset :
                 {Point{ring, aside}, Point{-aside, ring}, Point{-ring, -aside}, Point{aside, -ring}}) {
                if (fits(centre + offset)) {
                    return centre + offset;
                }
            }
        }
    }
}

} // namespace warren
