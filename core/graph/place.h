#pragma once

#include "core/graph/room_graph.h"

#include <cmath>

namespace warren {

/// A point in a drawing of a graph, or a step between two.
struct Place {
    float x = 0;
    float y = 0;

    friend Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
    friend Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
    friend Place operator*(Place a, float factor) { return {a.x * factor, a.y * factor}; }
    friend float dot(Place a, Place b) { return a.x * b.x + a.y * b.y; }
    /// Never 0, so that it can be divided by.
    friend float lengthOf(Place a) { return std::sqrt(dot(a, a) + 1e-12F); }
};

/// Turns a drawing so that its connections run as nearly as they can along the axes, as rooms' doors do.
void squareUp(std::vector<Place>& places, const RoomGraph& graph);

} // namespace warren
