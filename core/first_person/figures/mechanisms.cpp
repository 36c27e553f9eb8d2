#include "core/first_person/figures/mechanisms.h"

#include "core/first_person/figures/ink.h"

#include <array>

namespace warren::raycast {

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

} // namespace warren::raycast
