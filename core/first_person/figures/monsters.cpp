#include "core/first_person/figures/monsters.h"

#include "core/first_person/figures/ink.h"

namespace warren::raycast {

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

} // namespace warren::raycast
