#pragma once

#include "core/geometry/point.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace warren {

/// A rectangle of tiles that includes all four edges. A straight run of tiles is a box one tile thick.
struct Box {
    int left = 0;
    int top = 0;
    int right = -1;
    int bottom = -1;

    static constexpr Box at(Point p) { return {p.x, p.y, p.x, p.y}; }
    static constexpr Box of(Size size) { return {0, 0, size.width - 1, size.height - 1}; }
    static constexpr Box spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    constexpr Point topLeft() const { return {left, top}; }
    constexpr Point bottomRight() const { return {right, bottom}; }
    constexpr int width() const { return right - left + 1; }
    constexpr int height() const { return bottom - top + 1; }
    constexpr Size size() const { return {width(), height()}; }
    constexpr bool empty() const { return left > right || top > bottom; }
    /// An empty box has none, though its sides may be long and negative.
    constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{width()} * height(); }
    constexpr bool contains(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
    constexpr bool contains(Box b) const { return contains(b.topLeft()) && contains(b.bottomRight()); }
    constexpr Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    /// Row by row.
    std::vector<Point> points() const {
        std::vector<Point> all;
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                all.push_back({x, y});
            }
        }
        return all;
    }

    friend constexpr auto operator<=>(const Box&, const Box&) = default;
    friend constexpr Box operator+(Box b, Point p) {
        return {b.left + p.x, b.top + p.y, b.right + p.x, b.bottom + p.y};
    }
    friend constexpr Box operator-(Box b, Point p) { return b + Point{-p.x, -p.y}; }
};

constexpr Box intersection(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// The smallest box that holds both.
constexpr Box united(Box a, Box b) {
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The larger of the x and y distances between two boxes: 0 when they share an edge, negative when they share more.
constexpr int gapBetween(Box a, Box b) {
    return std::max(std::max(b.left - a.right, a.left - b.right), std::max(b.top - a.bottom, a.top - b.bottom));
}

} // namespace warren
