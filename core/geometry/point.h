#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace warren {

/// A tile, or an offset between tiles: x to the right, y down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Clockwise from the top of the screen.
enum class Facing : std::uint8_t { North, East, South, West };

inline constexpr std::array allFacings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr Facing opposite(Facing facing) {
    return static_cast<Facing>(static_cast<unsigned>(facing) ^ 2U);
}

constexpr Point stepTowards(Facing facing) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<unsigned>(facing)];
}

/// Whether a wall that faces this way runs left to right.
constexpr bool isHorizontalWall(Facing facing) {
    return facing == Facing::North || facing == Facing::South;
}

/// One step along a wall that faces this way: rightwards or downwards.
constexpr Point stepAlongWall(Facing facing) {
    return isHorizontalWall(facing) ? Point{1, 0} : Point{0, 1};
}

} // namespace warren
