#include "core/first_person/figures/treasure.h"

#include "core/first_person/figures/ink.h"

#include <utility>

namespace warren::raycast {

void drawKey(Pen& pen, int variant, Pixel colour) {
    pen.slab({46, 32}, {51, 44}, colour);
    pen.slab({53, 32}, {58, 42}, colour);
    pen.rod({24, 31}, {57, 31}, 3, colour);
    pen.rod({30, 27}, {30, 35}, 2, colour);
    const auto outline = [&](std::initializer_list<Dot> corners) {
        Dot last = *(corners.end() - 1);
        for (const Dot corner : corners) {
            pen.rod(std::exchange(last, corner), corner, 2.8F, colour);
        }
    };
    if (variant == 0) {
        pen.ring({15, 31}, 8.5F, 6, colour);
    } else if (variant == 1) {
        outline({{15, 20}, {25, 31}, {15, 42}, {5, 31}});
    } else if (variant == 2) {
        outline({{7, 23}, {23, 23}, {23, 39}, {7, 39}});
    } else {
        outline({{7, 20}, {25, 31}, {7, 42}});
    }
}

void drawGem(Pen& pen, Pixel colour) {
    pen.facet({{21, 13}, {43, 13}, {54, 26}, {32, 53}, {10, 26}}, shaded(colour, 0.45F));
    pen.facet({{22, 15}, {26, 15}, {23, 26}, {12, 26}}, shaded(colour, 1.05F));
    pen.facet({{26, 15}, {38, 15}, {41, 26}, {23, 26}}, blended(colour, 0xffffffff, 0.5F));
    pen.facet({{38, 15}, {42, 15}, {52, 26}, {41, 26}}, shaded(colour, 0.85F));
    pen.facet({{12, 26}, {23, 26}, {32, 51}}, shaded(colour, 0.8F));
    pen.facet({{23, 26}, {41, 26}, {32, 51}}, colour);
    pen.facet({{41, 26}, {52, 26}, {32, 51}}, shaded(colour, 0.6F));
}

void drawCrate(Pen& pen, Pixel colour) {
    for (const float y : {14.F, 26.F, 38.F, 50.F}) {
        pen.slab({8, y}, {56, y + 12}, shaded(ink::wood, 0.85F));
    }
    pen.rod({13, 57}, {51, 19}, 3.5F, ink::wood);
    pen.slab({7, 13}, {57, 20}, colour);
    pen.slab({7, 56}, {57, 63}, colour);
    pen.slab({7, 13}, {14, 63}, colour);
    pen.slab({50, 13}, {57, 63}, colour);
}

void drawGoal(Pen& pen, Pixel stone) {
    pen.haze({32, 18}, {30, 18}, ink::spark, 0.55F);
    dropShadow(pen, 22);
    pen.slab({23, 38}, {41, 58}, shaded(stone, 0.8F));
    pen.slab({18, 56}, {46, 62}, stone);
    pen.slab({19, 35}, {45, 40}, stone);
    bothSides([&](auto at) { pen.ring(at(10, 15), 4, 2, ink::gold); });
    pen.rod({32, 22}, {32, 32}, 2, ink::gold);
    pen.slab({25, 31}, {39, 35}, ink::gold, 1);
    pen.slab({23, 8}, {41, 26}, ink::gold, 8);
    pen.slab({21, 7}, {43, 12}, ink::gold, 1);
    pen.ball({32, 18}, 2.4F, ink::red);
}

void drawChest(Pen& pen, bool isEmptied) {
    constexpr Pixel oak = 0xff702c1c;
    dropShadow(pen, 32);
    if (isEmptied) {
        pen.slab({9, 12}, {55, 40}, shaded(ink::wood, 0.7F), 5);
        pen.slab({13, 16}, {51, 40}, shaded(ink::wood, 0.3F), 3);
    } else {
        pen.slab({7, 22}, {57, 48}, oak, 9);
    }
    pen.slab({7, 38}, {57, 50}, shaded(oak, 0.9F));
    pen.slab({7, 49}, {57, 61}, shaded(oak, 0.8F));
    for (const float x : {13.F, 46.F}) {
        pen.slab({x, isEmptied ? 38.F : 22.F}, {x + 5, 61}, ink::gold);
    }
    pen.slab({6, 37}, {58, 41}, ink::gold);
    pen.slab({27, 36}, {37, 48}, ink::gold, 2);
    pen.rod({32, 41}, {32, 44}, 1.3F, ink::black);
}

} // namespace warren::raycast
