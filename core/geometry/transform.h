#pragma once

#include "core/geometry/grid.h"

namespace warren {

/// Rotations are clockwise on screen.
enum class Transform : std::uint8_t { Identity, Rot90, Rot180, Rot270, FlipX, FlipY, Transpose, Antitranspose };

inline constexpr std::array allTransforms{Transform::Identity,  Transform::Rot90,        Transform::Rot180,
                                          Transform::Rot270,    Transform::FlipX,        Transform::FlipY,
                                          Transform::Transpose, Transform::Antitranspose};

/// Where tile `p` of a box of `size` lands, with the transformed box's top-left at (0, 0).
constexpr Point transformed(Point p, Transform transform, Size size) {
    const int mirroredX = size.width - 1 - p.x;
    const int mirroredY = size.height - 1 - p.y;
    switch (transform) {
    case Transform::Identity:
        return p;
    case Transform::Rot90:
        return {mirroredY, p.x};
    case Transform::Rot180:
        return {mirroredX, mirroredY};
    case Transform::Rot270:
        return {p.y, mirroredX};
    case Transform::FlipX:
        return {mirroredX, p.y};
    case Transform::FlipY:
        return {p.x, mirroredY};
    case Transform::Transpose:
        return {p.y, p.x};
    case Transform::Antitranspose:
        return {mirroredY, mirroredX};
    }
    return p;
}

constexpr Box transformed(Box box, Transform transform, Size size) {
    return Box::spanning(transformed(box.topLeft(), transform, size), transformed(box.bottomRight(), transform, size));
}

constexpr Facing transformed(Facing facing, Transform transform) {
    const Point step = transformed(stepTowards(facing), transform, Size{1, 1});
    return *std::ranges::find(allFacings, step, stepTowards);
}

constexpr Size transformed(Size size, Transform transform) {
    return isHorizontalWall(transformed(Facing::North, transform)) ? size : Size{size.height, size.width};
}

constexpr Transform inverse(Transform transform) {
    if (transform == Transform::Rot90) {
        return Transform::Rot270;
    }
    return transform == Transform::Rot270 ? Transform::Rot90 : transform;
}

/// The one transform that does `first` and then `second`.
constexpr Transform combined(Transform first, Transform second) {
    constexpr Point probe{1, 2};
    constexpr Size unit{1, 1};
    const Point wanted = transformed(transformed(probe, first, unit), second, unit);
    return *std::ranges::find(allTransforms, wanted, [&](Transform each) { return transformed(probe, each, unit); });
}

/// A transform as Tiled and Godot store it. The diagonal flip, which swaps x and y, comes first.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    friend constexpr bool operator==(Flips, Flips) = default;
};

constexpr Flips flipsOf(Transform transform) {
    const Point moved = transformed(Point{1, 2}, transform, Size{1, 1});
    return {moved.x < 0, moved.y < 0, moved.x % 2 == 0};
}

constexpr Transform transformOf(Flips flips) {
    return *std::ranges::find(allTransforms, flips, flipsOf);
}

template <class T>
Grid<T> transformed(const Grid<T>& grid, Transform transform) {
    Grid<T> result(transformed(grid.size(), transform));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            result[transformed(Point{x, y}, transform, grid.size())] = grid[{x, y}];
        }
    }
    return result;
}

} // namespace warren
