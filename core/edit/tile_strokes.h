#pragma once

#include "core/geometry/box.h"

#include <span>

/// The tiles that each drawing tool covers. A tile may be listed twice.
namespace warren {

/// Each tile shares a side with the last, so that a slanting line of floor can be walked.
std::vector<Point> lineTiles(Point from, Point to);
/// Lines through the points in turn.
std::vector<Point> pathTiles(std::span<const Point> points);
/// The closed path and all that it surrounds.
std::vector<Point> polygonTiles(std::span<const Point> corners);

/// `to`, moved to lie level with `from` or straight above or below it, whichever is nearer.
Point alongOneAxis(Point from, Point to);

/// A square of `size` tiles about the pointer.
Box brushAt(Point centre, int size);
/// What a brush covers as it passes over these tiles, each tile once.
std::vector<Point> sweptByBrush(std::span<const Point> path, int size);

Box boundsOf(std::span<const Point> tiles);

} // namespace warren
