#include "core/first_person/figures/dressing.h"

#include "core/first_person/figures/ink.h"

namespace warren::raycast {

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

} // namespace warren::raycast
