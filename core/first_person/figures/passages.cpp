#include "core/first_person/figures/passages.h"

#include "core/first_person/figures/ink.h"

#include <algorithm>
#include <array>

namespace warren::raycast {

void drawLeaf(Pen& pen, Pixel colour) {
    const Pixel paint = colour == 0 ? ink::wood : blended(ink::wood, colour, 0.8F);
    for (int plank = 0; plank < 5; ++plank) {
        const float left = static_cast<float>(plank) * 12.8F;
        pen.slab({left, 30}, {left + 12.8F, 130}, shaded(paint, 0.76F + 0.2F * speckle(plank, 0, 10)));
        for (int streak = 0; streak < 5; ++streak) {
            const Dot at{left + 3 + 7 * speckle(plank, streak, 11), 34 + 80 * speckle(plank, streak, 12)};
            pen.haze(at, {1.1F, 14}, ink::black, 0.3F);
        }
    }
    for (const float y : {52.F, 108.F}) {
        pen.slab({-2, y}, {66, y + 7}, ink::iron);
        for (const float x : {6.5F, 19.5F, 32.F, 44.5F, 57.5F}) {
            pen.ball({x, y + 3.5F}, 1.5F, ink::steel);
        }
    }
    pen.ball({50, 85}, 3, ink::iron);
    pen.ring({50, 90}, 4.5F, 2, ink::steel);
}

void drawPortcullis(Pen& pen, Pixel colour) {
    const Pixel metal = blended(0xff70768a, colour, colour == 0 ? 0 : 0.6F);
    pen.haze({32, 80}, {400, 400}, ink::black, 0.35F);
    for (const float x : {6.4F, 19.2F, 32.F, 44.8F, 57.6F}) {
        pen.rod({x, 28}, {x, 126}, 2.4F, metal);
    }
    for (const float y : {46.F, 68.F, 90.F, 112.F}) {
        pen.slab({-2, y}, {66, y + 5}, shaded(metal, 0.8F));
        for (const float x : {6.4F, 19.2F, 32.F, 44.8F, 57.6F}) {
            pen.ball({x, y + 2.5F}, 1.5F, ink::steel);
        }
    }
}

void drawStairsUp(Pen& pen, Pixel stone) {
    pen.haze({32, 6}, {32, 44}, ink::spark, 0.55F);
    pen.haze({32, 124}, {32, 4}, ink::black, 0.9F);
    // A spiral: each step's outer end swings round the newel, and those at the back are drawn first.
    constexpr std::array<float, 12> swing{-29, -24, -13, 13, 24, 29, 29, 24, 13, -13, -24, -29};
    const auto drawSteps = [&](bool atTheBack) {
        for (std::size_t step = 0; step < 18; ++step) {
            if (const std::size_t turn = step % swing.size(); (turn >= 6) == atTheBack) {
                const float y = 118 - 7 * static_cast<float>(step);
                const float reach = swing.at(turn);
                const float root = atTheBack ? 0 : reach > 0 ? reach * 0.7F - 20 : reach * 0.7F + 20;
                pen.slab({32 + std::min(reach, root), y}, {32 + std::max(reach, root), y + 8},
                         shaded(stone, atTheBack ? 0.62F : 1));
            }
        }
    };
    drawSteps(true);
    pen.rod({32, -6}, {32, 120}, 5.5F, shaded(stone, 0.8F));
    drawSteps(false);
}

void drawStairsDown(Pen& pen, Pixel stone) {
    pen.slab({0, 0}, {64, 64}, stone);
    pen.slab({5, 4}, {59, 62}, ink::black);
    for (int step = 0; step < 5; ++step) {
        const auto down = static_cast<float>(step);
        pen.slab({6 + down, 52 - down * 10}, {58 - down, 61 - down * 10}, shaded(stone, 0.9F - down * 0.19F));
    }
}

void drawBanister(Pen& pen, Pixel stone) {
    for (const float x : {16.F, 26.6F, 37.3F, 48.F}) {
        pen.rod({x, 36}, {x, 63}, 1.3F, ink::iron);
    }
    pen.rod({6, 35}, {58, 35}, 2, ink::steel);
    bothSides([&](auto at) {
        pen.rod(at(27, 28), at(27, 66), 4.5F, stone);
        pen.haze(at(27, 19), {8, 10}, 0xff70c8ff, 0.6F);
        pen.ball(at(27, 20), 3.5F, 0xffb0e4ff);
    });
}

} // namespace warren::raycast
