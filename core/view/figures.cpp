#include "core/view/figures.h"

#include "core/view/pen.h"
#include "core/view/stonework.h"

#include <algorithm>
#include <array>
#include <utility>

namespace warren::raycast {
namespace {

namespace ink {
constexpr Pixel black = 0xff0c0a12;
constexpr Pixel iron = 0xff4c505e;
constexpr Pixel steel = 0xffa4abbc;
constexpr Pixel wood = 0xff8c5a34;
constexpr Pixel gold = 0xffeab040;
constexpr Pixel bone = 0xffe2dac2;
constexpr Pixel red = 0xffd8403a;
constexpr Pixel green = 0xff48d068;
constexpr Pixel flame = 0xffff8c28;
constexpr Pixel spark = 0xfffff0b0;
} // namespace ink

/// Draws something and its mirror image about the middle of the tile.
void bothSides(const auto& draw) {
    draw([](float x, float y) { return Dot{32 - x, y}; });
    draw([](float x, float y) { return Dot{32 + x, y}; });
}

void dropShadow(Pen& pen, float width) {
    pen.haze({32, 60}, {width, 4}, ink::black, 0.9F);
}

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

/// Stands behind the steps down, so that they can be seen from afar.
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

void drawDressing(Pen& pen, const Drawing& drawing, Pixel stone) {
    switch (drawing.figure) {
    case Figure::Torch:
        pen.haze({32, 22}, {24, 22}, ink::flame, 0.5F);
        pen.slab({28, 44}, {36, 57}, shaded(ink::iron, 0.7F), 2);
        pen.rod({32, 32}, {32, 53}, 2, shaded(ink::wood, 0.7F));
        pen.facet({{31, 8}, {38, 23}, {36, 31}, {28, 31}, {26, 23}}, ink::flame);
        pen.haze({32, 25}, {5, 11}, ink::spark, 1.7F);
        pen.facet({{26, 30}, {38, 30}, {35, 37}, {29, 37}}, shaded(ink::iron, 0.8F));
        break;
    case Figure::Banner:
        pen.haze({34, 34}, {24, 34}, ink::black, 0.7F);
        pen.facet({{17, 4}, {47, 4}, {47, 50}, {32, 63}, {17, 50}}, shaded(ink::gold, 0.75F));
        pen.facet({{19, 4}, {45, 4}, {45, 49}, {32, 60}, {19, 49}}, drawing.colour);
        pen.haze({25, 26}, {3, 30}, ink::black, 0.3F);
        pen.haze({40, 26}, {3, 30}, ink::black, 0.3F);
        pen.facet({{32, 17}, {40, 29}, {32, 41}, {24, 29}}, shaded(ink::gold, 0.85F));
        pen.facet({{32, 23}, {36, 29}, {32, 35}, {28, 29}}, drawing.colour);
        pen.rod({12, 4}, {52, 4}, 2, ink::iron);
        break;
    case Figure::Niche:
        pen.slab({13, 14}, {51, 58}, shaded(stone, 0.75F), 12);
        pen.slab({17, 18}, {47, 57}, shaded(stone, 0.2F), 10);
        pen.slab({11, 52}, {53, 58}, shaded(stone, 0.85F));
        pen.slab({28, 45}, {36, 52}, shaded(ink::bone, 0.7F));
        pen.ball({32, 42}, 7, shaded(ink::bone, 0.8F));
        bothSides([&](auto at) { pen.ball(at(3, 43), 1.6F, ink::black); });
        break;
    default:
        pen.slab({15, 22}, {49, 50}, shaded(stone, 0.7F), 2);
        pen.slab({18, 25}, {46, 47}, ink::black);
        for (const float x : {23.F, 29.F, 35.F, 41.F}) {
            pen.rod({x, 26}, {x, 46}, 1.2F, ink::iron);
        }
    }
}

/// Keys differ in their bow as well as their colour.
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

void drawSkeleton(Pen& pen) {
    dropShadow(pen, 18);
    pen.rod({32, 16}, {32, 38}, 1.5F, ink::bone);
    bothSides([&](auto at) {
        pen.rod(at(3.5F, 39), at(6, 49), 1.5F, ink::bone);
        pen.rod(at(6, 50), at(5, 59), 1.3F, ink::bone);
        pen.rod(at(5, 60), at(9, 60.5F), 1.4F, ink::bone);
        pen.ball(at(3, 37), 2.8F, ink::bone);
        for (const float rib : {0.F, 1.F, 2.F, 3.F}) {
            pen.rod(at(1, 22 + rib * 3), at(6.5F - rib * 0.7F, 23 + rib * 3), 0.9F, ink::bone);
        }
        pen.rod(at(1, 19), at(8, 20), 1.3F, ink::bone);
        pen.rod(at(8.5F, 20), at(11, 29), 1.3F, ink::bone);
        pen.rod(at(11, 30), at(16, 33), 1.2F, ink::bone);
    });
    pen.facet({{13, 4}, {15.5F, 8}, {17.5F, 30}, {14, 30}, {11.5F, 8}}, ink::steel);
    pen.rod({11.5F, 30.5F}, {20, 30}, 1.2F, ink::gold);
    pen.ball({46, 33}, 8.5F, ink::wood);
    pen.ring({46, 33}, 8, 2, ink::iron);
    pen.ball({46, 33}, 2.5F, ink::steel);
    pen.slab({28.5F, 12}, {35.5F, 17}, ink::bone, 1);
    pen.ball({32, 8.5F}, 6.2F, ink::bone);
    bothSides([&](auto at) {
        pen.ball(at(2.6F, 9.5F), 1.9F, ink::black);
        pen.ball(at(2.5F, 9.5F), 0.8F, ink::red);
        pen.rod(at(1.5F, 14.5F), at(1.5F, 15.5F), 0.5F, ink::iron);
    });
}

void drawBat(Pen& pen) {
    constexpr Pixel hide = 0xff7c52a8;
    pen.facet({{14, 17}, {29, 29}, {28, 40}, {15, 35}}, shaded(hide, 0.75F));
    pen.facet({{35, 29}, {50, 17}, {49, 35}, {36, 40}}, shaded(hide, 0.75F));
    pen.facet({{14, 17}, {15, 35}, {1, 40}, {4, 25}}, shaded(hide, 0.6F));
    pen.facet({{50, 17}, {60, 25}, {63, 40}, {49, 35}}, shaded(hide, 0.6F));
    bothSides([&](auto at) {
        pen.rod(at(4, 29), at(18, 17), 1.3F, hide);
        pen.rod(at(18, 17), at(28, 25), 1.1F, hide);
        pen.rod(at(4, 24), at(5.5F, 17), 1.7F, hide);
    });
    pen.rod({32, 33}, {32, 40}, 5.5F, hide);
    pen.ball({32, 27}, 6, hide);
    bothSides([&](auto at) {
        pen.ball(at(2.5F, 26.5F), 1.3F, 0xffffe040);
        pen.rod(at(1.5F, 30.5F), at(1.5F, 32), 0.6F, ink::bone);
    });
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

void drawPlate(Pen& pen, const Drawing& drawing, Pixel stone) {
    const float inset = drawing.variant == 0 ? 8 : 11;
    const float rounding = drawing.figure == Figure::HoldPlate ? 22 : 2;
    pen.slab({2, 2}, {62, 62}, shaded(stone, 0.8F), rounding + 5);
    pen.slab({6, 6}, {58, 58}, ink::black, rounding + 2);
    pen.slab({inset, inset}, {64 - inset, 64 - inset}, drawing.colour, rounding - 1);
    pen.ring({32, 32}, 11, 4, blended(drawing.colour, 0xffffffff, 0.5F));
}

void drawMechanism(Pen& pen, const Drawing& drawing, Pixel stone) {
    const bool isUsed = drawing.variant == 1;
    const Pixel lamp = isUsed ? ink::green : ink::red;
    pen.haze({34, 35}, {31, 31}, ink::black, 1.2F);
    switch (drawing.figure) {
    case Figure::Socket:
        pen.slab({7, 7}, {57, 57}, stone, 8);
        pen.ball({32, 32}, 18, isUsed ? shaded(drawing.colour, 0.5F) : ink::black);
        pen.ring({32, 32}, 19, 6, drawing.colour);
        break;
    case Figure::Lever:
        pen.slab({17, 8}, {47, 56}, ink::steel, 4);
        pen.slab({21, 12}, {43, 52}, ink::iron, 2);
        pen.rod({32, 18}, {32, 46}, 3, ink::black);
        pen.ball({32, 32}, 5.5F, ink::gold);
        pen.rod({32, 32}, {37, isUsed ? 54.F : 10.F}, 2.6F, ink::steel);
        pen.ball({37, isUsed ? 55.F : 9.F}, 6.5F, lamp);
        break;
    case Figure::Valve:
        pen.rod({32, 3}, {32, 61}, 5, 0xffb07848);
        pen.slab({24, 0}, {40, 6}, ink::iron);
        pen.slab({24, 58}, {40, 64}, ink::iron);
        for (const Dot spoke :
             isUsed ? std::array<Dot, 2>{{{13, 13}, {13, -13}}} : std::array<Dot, 2>{{{18, 0}, {0, 18}}}) {
            pen.rod({32 - spoke.x, 32 - spoke.y}, {32 + spoke.x, 32 + spoke.y}, 2.2F, lamp);
        }
        pen.ring({32, 32}, 19, 6, lamp);
        pen.ball({32, 32}, 5, ink::gold);
        break;
    default:
        pen.slab({7, 9}, {57, 55}, ink::steel, 4);
        pen.slab({12, 14}, {52, 37}, shaded(lamp, 0.3F), 2);
        for (int line = 0; line < 3; ++line) {
            const float y = 19.5F + 6 * static_cast<float>(line);
            pen.rod({17, y}, {26 + 20 * speckle(line, drawing.variant, 13), y}, 1.2F, lamp);
        }
        pen.ball({18, 45}, 4, lamp);
        pen.slab({27, 42}, {36, 49}, ink::iron);
        pen.slab({39, 42}, {48, 49}, ink::iron);
    }
}

void drawFigure(Pen& pen, const Drawing& drawing) {
    using enum Figure;
    const Pixel stone = dressedStoneOf(drawing.stone);
    switch (drawing.figure) {
    case Leaf:
        return drawLeaf(pen, drawing.colour);
    case Portcullis:
        return drawPortcullis(pen, drawing.colour);
    case StairsUp:
        return drawStairsUp(pen, stone);
    case StairsDown:
        return drawStairsDown(pen, stone);
    case Banister:
        return drawBanister(pen, stone);
    case Torch:
    case Banner:
    case Niche:
    case Grate:
        return drawDressing(pen, drawing, stone);
    case Lock:
        pen.slab({1, 9}, {63, 55}, drawing.colour, 8);
        return pen.slab({6, 14}, {58, 50}, 0xff20202c, 5);
    case Halo:
        return pen.haze({32, 32}, {32, 32}, drawing.colour, 0.45F);
    case Key:
        return drawKey(pen, drawing.variant, drawing.colour);
    case Gem:
        return drawGem(pen, drawing.colour);
    case Crate:
        return drawCrate(pen, drawing.colour);
    case Goal:
        return drawGoal(pen, stone);
    case Skeleton:
        return drawSkeleton(pen);
    case Bat:
        return drawBat(pen);
    case Spikes:
        for (const float x : {11.F, 32.F, 53.F, 21.F, 43.F}) {
            pen.facet({{x, 30 + 10 * speckle(static_cast<int>(x), 0, 14)}, {x + 4, 63}, {x - 4, 63}}, ink::steel);
        }
        return;
    case Chest:
        return drawChest(pen, drawing.variant == 1);
    case Plate:
    case HoldPlate:
        return drawPlate(pen, drawing, stone);
    case Socket:
    case Lever:
    case Valve:
    case Console:
        return drawMechanism(pen, drawing, stone);
    default:
        return;
    }
}

} // namespace

Picture drawn(const Drawing& drawing) {
    switch (drawing.figure) {
    case Figure::Wall:
        return wallPicture(drawing.stone, drawing.variant);
    case Figure::PitWall:
        return pitWallPicture(drawing.stone);
    case Figure::Frame:
        return framePicture(drawing.stone, drawing.variant, drawing.colour);
    case Figure::Floor:
        return floorPicture(drawing.stone, drawing.variant);
    case Figure::Ceiling:
        return ceilingPicture(drawing.stone, drawing.variant);
    case Figure::PitBottom:
        return pitBottomPicture(drawing.stone, drawing.variant);
    default:
        Pen pen(Picture({texelsPerTile, drawing.figure <= Figure::Portcullis ? 2 * texelsPerTile : texelsPerTile}));
        drawFigure(pen, drawing);
        return std::move(pen).finish();
    }
}

} // namespace warren::raycast
