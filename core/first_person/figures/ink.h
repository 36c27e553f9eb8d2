#pragma once

#include "core/first_person/figures/pen.h"

/// The colours and strokes that figures share.
namespace warren::raycast {

namespace ink {
inline constexpr Pixel black = 0xff0c0a12;
inline constexpr Pixel iron = 0xff4c505e;
inline constexpr Pixel steel = 0xffa4abbc;
inline constexpr Pixel wood = 0xff8c5a34;
inline constexpr Pixel gold = 0xffeab040;
inline constexpr Pixel bone = 0xffe2dac2;
inline constexpr Pixel red = 0xffd8403a;
inline constexpr Pixel green = 0xff48d068;
inline constexpr Pixel flame = 0xffff8c28;
inline constexpr Pixel spark = 0xfffff0b0;
} // namespace ink

/// Draws something and its mirror image about the middle of the tile.
void bothSides(const auto& draw) {
    draw([](float x, float y) { return Dot{32 - x, y}; });
    draw([](float x, float y) { return Dot{32 + x, y}; });
}

inline void dropShadow(Pen& pen, float width) {
    pen.haze({32, 60}, {width, 4}, ink::black, 0.9F);
}

} // namespace warren::raycast
