#pragma once

#include "core/geometry/box.h"

#include <cstdint>

namespace warren {

/// In the middle of a tile, looking along the grid.
struct Camera {
    std::uint32_t floor = 0;
    Point at;
    Facing facing = Facing::North;

    friend auto operator<=>(const Camera&, const Camera&) = default;
};

/// In tiles above the floor.
inline constexpr float eyeHeight = 0.8F;
inline constexpr float doorHeight = 1.5F;
inline constexpr float ceilingHeight = 2;
/// In tiles. Everything has faded to black by then.
inline constexpr int viewRange = 28;

/// The pixels of a view that lie between the turn strips and below the inventory bar. They span a right angle, so the
/// four sides leave nothing out.
constexpr Box clearPartOf(Size size) {
    const int strip = (size.width * 420 + 2559) / 2560;
    return {strip, (size.height * 113 + 1439) / 1440, size.width - 1 - strip, size.height - 1};
}

/// A tile as the camera has it: x tiles to its right and y tiles ahead.
constexpr Point seenFrom(const Camera& camera, Point tile) {
    const Point ahead = stepTowards(camera.facing);
    const Point off = tile - camera.at;
    return {off.y * ahead.x - off.x * ahead.y, off.x * ahead.x + off.y * ahead.y};
}

/// The reverse of `seenFrom`.
constexpr Point tileSeenAt(const Camera& camera, Point seen) {
    const Point ahead = stepTowards(camera.facing);
    return camera.at + ahead * seen.y + Point{-ahead.y, ahead.x} * seen.x;
}

/// From tiles to the pixels of a view.
struct Lens {
    explicit constexpr Lens(Size size)
        : focal(static_cast<float>(size.width) * 0.3125F), middle(static_cast<float>(size.width) / 2),
          horizon(static_cast<float>(size.height * 15 >> 5)) {}

    constexpr float x(float right, float ahead) const { return middle + focal * right / ahead; }
    constexpr float y(float height, float ahead) const { return horizon + focal * (eyeHeight - height) / ahead; }

    /// The pixels that one tile covers from one tile away.
    float focal;
    float middle;
    float horizon;
};

} // namespace warren
