#include "core/first_person/figures/figures.h"

#include "core/first_person/figures/dressing.h"
#include "core/first_person/figures/ink.h"
#include "core/first_person/figures/mechanisms.h"
#include "core/first_person/figures/monsters.h"
#include "core/first_person/figures/passages.h"
#include "core/first_person/figures/stonework.h"
#include "core/first_person/figures/treasure.h"

#include <utility>

namespace warren::raycast {
namespace {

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
