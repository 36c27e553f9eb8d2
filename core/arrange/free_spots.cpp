#include "core/arrange/free_spots.h"

#include <cstdlib>

namespace warren {
namespace {

constexpr Size clearance{nodeSize.width + 16, nodeSize.height + 16};

Point bucketOf(Point position) {
    return {position.x / clearance.width, position.y / clearance.height};
}

} // namespace

void FreeSpots::take(Point position) {
    buckets_[bucketOf(position)].push_back(position);
}

bool FreeSpots::isFree(Point position) const {
    for (int index = 0; index < 9; ++index) {
        const auto bucket = buckets_.find(bucketOf(position) + Point{index % 3 - 1, index / 3 - 1});
        if (bucket == buckets_.end()) {
            continue;
        }
        for (const Point taken : bucket->second) {
            if (std::abs(taken.x - position.x) < clearance.width && std::abs(taken.y - position.y) < clearance.height) {
                return false;
            }
        }
    }
    return true;
}

Point FreeSpots::nearest(Point wanted) const {
    const auto positionOf = [&](Point cell) { return wanted + pitched(cell); };
    return positionOf(nearestCell({}, [&](Point cell) { return isFree(positionOf(cell)); }));
}

} // namespace warren
