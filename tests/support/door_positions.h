#pragma once

#include "core/shape/shape.h"

#include <set>

namespace warren::test {

inline std::set<Box> doorPositions(const Shape& shape) {
    std::set<Box> positions;
    for (const DoorRun& run : shape.doors) {
        for (int position = 0; position < run.positionCount(); ++position) {
            positions.insert(run.doorAt(position));
        }
    }
    return positions;
}

inline std::set<Box> doorPositions(const RoomTemplate& room) {
    return doorPositions(shapeOf(room));
}

} // namespace warren::test
