#pragma once

#include "core/arrange/spacing.h"

#include <map>
#include <vector>

namespace warren {

/// Finds room for more nodes among those of a graph.
class FreeSpots {
public:
    void take(Point position);
    /// Whether a node there would stand clear of all that are taken.
    bool isFree(Point position) const;
    /// `wanted`, or the nearest free position a whole number of pitches from it.
    Point nearest(Point wanted) const;

private:
    std::map<Point, std::vector<Point>> buckets_;
};

} // namespace warren
