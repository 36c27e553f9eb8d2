#pragma once

#include "core/geometry/box.h"

#include <cstdint>
#include <vector>

namespace warren {

/// 0xAARRGGBB, with the colour multiplied by its alpha.
using Pixel = std::uint32_t;

/// Row by row, with no padding.
struct Picture {
    Picture() = default;
    explicit Picture(Size extent, Pixel fill = 0)
        : size(extent), pixels(static_cast<std::size_t>(extent.width) * static_cast<std::size_t>(extent.height), fill) {
    }

    Pixel* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.width; }
    const Pixel* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * size.width; }

    Size size;
    std::vector<Pixel> pixels;

    friend bool operator==(const Picture&, const Picture&) = default;
};

constexpr std::uint32_t alphaOf(Pixel pixel) {
    return pixel >> 24U;
}

/// All four channels, by `share` out of 256.
constexpr Pixel faded(Pixel pixel, std::uint32_t share) {
    return ((pixel & 0x00ff00ffU) * share >> 8U & 0x00ff00ffU) | ((pixel >> 8U & 0x00ff00ffU) * share & 0xff00ff00U);
}

constexpr Pixel laidOver(Pixel top, Pixel under) {
    return top + faded(under, 256 - alphaOf(top));
}

/// Lays `top` over `under` with its top-left corner at `at`. Whatever falls outside is left out.
void layOver(Picture& under, const Picture& top, Point at = {});

/// The smallest box that holds every pixel that is not clear.
Box paintedPartOf(const Picture& picture);
/// The box must lie inside the picture.
Picture partOf(const Picture& picture, Box box);

} // namespace warren
