#pragma once

#include "core/geometry/box.h"

#include <cstddef>
#include <vector>

namespace warren {

/// A value for each tile of a rectangle whose top-left is (0, 0).
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{})
        : size_(size), cells_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), fill) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Box box() const { return Box::of(size_); }
    bool contains(Point p) const { return box().contains(p); }
    const std::vector<T>& cells() const { return cells_; }

    T& operator[](Point p) { return cells_[indexOf(p)]; }
    const T& operator[](Point p) const { return cells_[indexOf(p)]; }
    /// Everything outside the grid reads as `T{}`.
    T at(Point p) const { return contains(p) ? (*this)[p] : T{}; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Point p) const {
        return static_cast<std::size_t>(p.y) * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(p.x);
    }

    Size size_;
    std::vector<T> cells_;
};

/// Spreads four ways from `start`. `enter` claims a tile and returns true, or refuses it; it must refuse a second
/// visit.
template <class Enter>
void floodFrom(Point start, Enter enter) {
    std::vector<Point> open;
    if (enter(start)) {
        open.push_back(start);
    }
    while (!open.empty()) {
        const Point here = open.back();
        open.pop_back();
        for (const Facing facing : allFacings) {
            if (const Point next = here + stepTowards(facing); enter(next)) {
                open.push_back(next);
            }
        }
    }
}

} // namespace warren
