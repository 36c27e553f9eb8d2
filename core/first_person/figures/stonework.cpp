#include "core/first_person/figures/stonework.h"

#include "core/first_person/figures/pen.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace warren::raycast {
namespace {

constexpr int tileSide = texelsPerTile;

struct Quarry {
    /// Each block's colour lies between two.
    std::array<Pixel, 2> wall;
    std::array<Pixel, 2> floor;
    Pixel dressed;
    Pixel growth;
    /// Noise above this is overgrown.
    float bare;
    std::array<Pixel, 3> liquid;
};

const Quarry& quarryOf(Stone stone) {
    static constexpr std::array<Quarry, 4> quarries{{
        {{0xff666885, 0xff8a8b9c}, {0xff555468, 0xff6d6a78}, 0xffa5a8b8, 0xff4a6a60, 0.86F, {}},
        {{0xff5e7163, 0xff84907a},
         {0xff505a45, 0xff6c6e58},
         0xffa0ab92,
         0xff4c8034,
         0.6F,
         {0xff123c4c, 0xff1f6470, 0xff78c0bc}},
        {{0xff86704e, 0xffa69068}, {0xff726048, 0xff8c7858}, 0xffcdbc94, 0xffa8946a, 0.74F, {}},
        {{0xff5e4044, 0xff86605c},
         {0xff45363d, 0xff5c4a4e},
         0xffa5847a,
         0xff2a1c20,
         0.76F,
         {0xff9c2210, 0xffe8601c, 0xffffd860}},
    }};
    return quarries.at(static_cast<std::size_t>(stone));
}

/// One block, which may reach beyond the picture. Its top and left edges are the joints.
void layBlock(Picture& picture, Box block, const std::array<Pixel, 2>& colours, int key, float brightness = 1) {
    const Pixel colour = shaded(blended(colours[0], colours[1], speckle(key, 0, 2)), brightness);
    for (const Point at : intersection(block, Box::of(picture.size)).points()) {
        const int fromLeft = at.x - block.left;
        const int fromTop = at.y - block.top;
        const int across = std::min(fromLeft, block.right + 1 - at.x);
        const int down = std::min(fromTop, block.bottom + 1 - at.y);
        const float wear = mottle(at.x, at.y, 4, key);
        float light = 0.8F + 0.22F * mottle(at.x, at.y, 16, key) + 0.13F * wear + 0.05F * speckle(at.x, at.y, key);
        if (across == 0 || down == 0 || across + down < 3 || (std::min(across, down) == 1 && wear < 0.22F)) {
            light = 0.46F;
        } else if (fromTop == 1 || fromLeft == 1) {
            light *= 1.2F;
        } else if (std::min(across, down) == 1) {
            light *= 0.72F;
        } else if (at.y == block.bottom - 1) {
            light *= 0.9F;
        }
        picture.row(at.y)[at.x] = shaded(colour, light);
    }
}

void addCrack(Picture& picture, Point from, int length, int key) {
    Point at = from;
    for (int step = 0; step < length && Box::of(picture.size).grown(-2).contains(at); ++step) {
        Pixel* texel = picture.row(at.y) + at.x;
        texel[0] = shaded(texel[0], 0.5F);
        texel[1] = shaded(texel[1], 1.14F);
        at = at + Point{static_cast<int>(speckle(step / 2, key, 3) * 3) - 1, 1};
    }
}

/// `damp` is how much more of it there is at the picture's foot.
void addGrowth(Picture& picture, const Quarry& quarry, int key, float damp) {
    for (const Point at : Box::of(picture.size).points()) {
        const float low = static_cast<float>(at.y) / static_cast<float>(picture.size.height);
        const float cover = mottle(at.x, at.y, 16, key + at.y / tileSide * 50) * 0.6F +
                            mottle(at.x, at.y, 4, key) * 0.28F + speckle(at.x, at.y, 4) * 0.12F +
                            damp * (low * low * low - 0.3F) - quarry.bare;
        if (cover > 0) {
            Pixel& texel = picture.row(at.y)[at.x];
            texel = blended(texel, shaded(quarry.growth, 0.75F + 0.4F * speckle(at.x, at.y, 5)), 0.35F + cover * 3);
        }
    }
}

/// Courses of blocks. Those that cross the picture's edge are the same in every variant.
void layCourses(Picture& picture, const Quarry& quarry, int top, int bottom, int variant) {
    constexpr int courseHeight = 14;
    for (int course = 0, y = top; y <= bottom; ++course, y += courseHeight) {
        const int nudge = static_cast<int>(speckle(course, variant, 6) * 13) - 6;
        const int key = 100 + variant * 40 + course * 3;
        const auto lay = [&](int left, int right, int blockKey) {
            layBlock(picture, {left, y, right - 1, y + courseHeight - 1}, quarry.wall, blockKey);
        };
        if (course % 2 == 0) {
            lay(0, 32 + nudge, key);
            lay(32 + nudge, tileSide, key + 1);
        } else {
            lay(-16, 16 + nudge / 2, course);
            lay(16 + nudge / 2, 48 + nudge / 2, key);
            lay(48 + nudge / 2, 80, course);
        }
    }
}

/// How far a point lies outside the opening of a door's tile, and how far along the arch's edge it is.
std::pair<float, float> placeOnArch(float x, float y, int parts) {
    constexpr float radius = 25;
    constexpr float spring = 36 + radius;
    const float pastLeft = (parts & LeftPost) != 0 ? 38 + radius - x : 0;
    const float pastRight = (parts & RightPost) != 0 ? x - (90 - radius) : 0;
    const float across = std::max({pastLeft, pastRight, 0.F});
    const float up = std::max(spring - y, 0.F);
    const float outside = std::sqrt(across * across + up * up) - radius;
    if (up == 0 || across == 0) {
        return {outside, up == 0 ? (y - spring) / 17 : (x + 8) / 16};
    }
    return {outside, 3.5F * up / (up + across)};
}

} // namespace

Pixel dressedStoneOf(Stone stone) {
    return quarryOf(stone).dressed;
}

Picture wallPicture(Stone stone, int variant) {
    const Quarry& quarry = quarryOf(stone);
    Picture picture({tileSide, 2 * tileSide});
    layCourses(picture, quarry, 9, 106, variant);
    layBlock(picture, {0, 0, 63, 8}, quarry.wall, 20, 1.08F);
    layBlock(picture, {0, 107, 63, 111}, quarry.wall, 20, 1.15F);
    layBlock(picture, {-32, 112, 31, 127}, quarry.wall, 21, 0.82F);
    layBlock(picture, {32, 112, 95, 127}, quarry.wall, 21, 0.82F);
    if (variant >= stoneVariants - 2) {
        addCrack(picture, {variant * 20 - 100, variant * 30 - 165}, 40, variant);
    }
    addGrowth(picture, quarry, variant, 0.3F);
    return picture;
}

Picture pitWallPicture(Stone stone) {
    const Quarry& quarry = quarryOf(stone);
    Picture picture({tileSide, 2 * tileSide});
    layCourses(picture, quarry, 6, 127, 0);
    layBlock(picture, {0, -1, 31, 5}, quarry.wall, 22, 1.3F);
    layBlock(picture, {32, -1, 63, 5}, quarry.wall, 23, 1.3F);
    return picture;
}

Picture floorPicture(Stone stone, int variant) {
    const std::array<std::vector<Box>, 4> flags{{
        {{0, 0, 31, 31}, {32, 0, 63, 31}, {0, 32, 31, 63}, {32, 32, 63, 63}},
        {{0, 0, 39, 31}, {40, 0, 63, 31}, {0, 32, 23, 63}, {24, 32, 63, 63}},
        {{0, 0, 31, 39}, {32, 0, 63, 23}, {0, 40, 31, 63}, {32, 24, 63, 63}},
        {{0, 0, 41, 21}, {42, 0, 63, 41}, {22, 42, 63, 63}, {0, 22, 21, 63}, {22, 22, 41, 41}},
    }};
    const Quarry& quarry = quarryOf(stone);
    Picture picture({tileSide, tileSide});
    int key = 500 + variant * 8;
    for (const Box flag : flags.at(static_cast<std::size_t>(variant) % flags.size())) {
        layBlock(picture, flag, quarry.floor, key++);
    }
    if (variant >= stoneVariants - 2) {
        addCrack(picture, {variant * 30 - 165, 4}, 44, variant);
    }
    addGrowth(picture, quarry, variant, 0);
    return picture;
}

Picture ceilingPicture(Stone stone, int variant) {
    Picture picture({tileSide, tileSide});
    for (const Box slab : {Box{0, 0, 63, 31}, Box{-32, 32, 31, 63}, Box{32, 32, 95, 63}}) {
        layBlock(picture, slab, quarryOf(stone).wall, 30 + slab.top, 0.62F);
    }
    if (variant == 1) {
        for (const Point at : Box{19, 0, 44, 63}.points()) {
            Pixel& texel = picture.row(at.y)[at.x];
            const int inset = std::min(at.x - 23, 40 - at.x);
            const float grain = 0.8F + 0.3F * speckle(at.x, (at.y + at.x * 7) / 16, 7);
            texel = inset < 0 ? shaded(texel, 0.4F - 0.12F * static_cast<float>(inset))
                              : shaded(0xff64452c, inset == 0 ? 0.6F : grain);
        }
    }
    return picture;
}

Picture pitBottomPicture(Stone stone, int variant) {
    Picture picture({tileSide, tileSide}, 0xff000000);
    if (hasLiquidPits(stone)) {
        const std::array<Pixel, 3>& liquid = quarryOf(stone).liquid;
        for (const Point at : Box::of(picture.size).points()) {
            const float swell = mottle(at.x, at.y, 16, variant) * 0.75F + mottle(at.x, at.y, 8, variant) * 0.25F;
            const float crest = 1 - std::abs(swell - 0.5F) * 5;
            picture.row(at.y)[at.x] = blended(blended(liquid[0], liquid[1], crest), liquid[2], (crest - 0.8F) * 4);
        }
    }
    return picture;
}

Picture framePicture(Stone stone, int parts, Pixel colour) {
    constexpr float thickness = 14;
    Picture picture({2 * tileSide, 2 * tileSide});
    const Box span{(parts & LeftPost) != 0 ? 0 : 32, 0, (parts & RightPost) != 0 ? 127 : 95, 127};
    for (const Point at : span.points()) {
        const auto [outside, along] =
            placeOnArch(static_cast<float>(at.x) + 0.5F, static_cast<float>(at.y) + 0.5F, parts);
        if (outside < 0 || outside > thickness + 2) {
            continue;
        }
        const auto block = static_cast<int>(along);
        const bool isJoint = along - static_cast<float>(block) < 0.08F || outside > thickness - 1 || outside < 1;
        const bool isInlay = colour != 0 && outside >= 1 && outside < 8;
        const float light = 0.74F + 0.16F * speckle(block, 0, 8) + 0.2F * mottle(at.x, at.y, 4, 9);
        picture.row(at.y)[at.x] = outside > thickness ? 0x60000000
                                  : isInlay           ? shaded(colour, isJoint ? 0.7F : light * 1.1F)
                                                      : shaded(dressedStoneOf(stone), isJoint ? 0.45F : light);
    }
    Pen pen(std::move(picture));
    if ((parts & Keystone) != 0) {
        pen.facet({{55, 17}, {73, 17}, {70, 39}, {58, 39}}, dressedStoneOf(stone));
        if (colour != 0) {
            pen.ball({64, 27}, 5, colour);
        }
    }
    return std::move(pen).finish();
}

} // namespace warren::raycast
