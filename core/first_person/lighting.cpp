#include "core/first_person/lighting.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace warren::raycast {
namespace {

constexpr float torchReach = 4.5F;
/// A larger view has the same detail with sharper edges, which keeps its file small.
constexpr Size mostDetail{1600, 900};

Spot operator-(Spot a, Spot b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

float dotOf(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Only the side that the camera is on is ever seen.
Spot normalOf(const Panel& panel) {
    switch (panel.plane) {
    case Panel::Plane::Front:
        return {0, -1, 0};
    case Panel::Plane::Side:
        return {panel.least.x < 0 ? 1.F : -1.F, 0, 0};
    default:
        return {0, 0, panel.least.z < eyeHeight ? 1.F : -1.F};
    }
}

/// `across` and `down` run from 0 to 1 over the lit picture.
Spot spotOn(const Panel& panel, float across, float down) {
    const Spot span = panel.most - panel.least;
    const Spot& least = panel.least;
    switch (panel.plane) {
    case Panel::Plane::Front:
        return {least.x + span.x * across, least.y, panel.most.z - span.z * down};
    case Panel::Plane::Side:
        return {least.x, least.y + span.y * (least.x < 0 ? across : 1 - across), panel.most.z - span.z * down};
    default:
        return {least.x + span.x * across, panel.most.y - span.y * down, least.z};
    }
}

float shadeAtGap(float gap) {
    const float closeness = std::max(0.F, 1 - std::max(gap, 0.F) / 0.7F);
    return 1 - 0.5F * closeness * closeness;
}

/// 0 where the walls and their torches are near, and 1 in a room that is as wide as the view is deep.
float vastnessOf(const Stage& stage) {
    constexpr float snug = viewRange / 2.F;
    const Layout& layout = stage.scenery.dungeon.layout;
    const std::uint32_t room = stage.at({}).cell.room;
    const Box bounds =
        room == none ? Box() : boundsOf(*layout.catalogue, layout.floors[stage.camera.floor].rooms[room]);
    return std::clamp(static_cast<float>(std::min(bounds.width(), bounds.height())) / snug - 1, 0.F, 1.F);
}

/// Steps through a picture that is seen turned.
struct TexelWalk {
    TexelWalk(const Picture& picture, Facing facing) : size(picture.size) {
        const Transform turn = std::array{Transform::Identity, Transform::Rot90, Transform::Rot180,
                                          Transform::Rot270}[static_cast<std::size_t>(facing)];
        size = transformed(size, turn);
        const auto offsetOf = [&](Point seen) {
            const Point texel = transformed(seen, turn, size);
            return std::ptrdiff_t{texel.y} * picture.size.width + texel.x;
        };
        first = offsetOf({});
        across = offsetOf({1, 0}) - first;
        down = offsetOf({0, 1}) - first;
    }

    Size size;
    std::ptrdiff_t first = 0;
    std::ptrdiff_t across = 0;
    std::ptrdiff_t down = 0;
};

} // namespace

Lighting::Lighting(const Stage& stage, Size size)
    : stage_(stage), lens_(size.width > mostDetail.width ? mostDetail : size), vastness_(vastnessOf(stage)),
      surrounds_(Stage::extent.size()) {
    for (const Stage::Hanging& hanging : stage.hangings()) {
        if (hanging.figure == Figure::Torch) {
            torches_.push_back(footOfWall(hanging.cell, hanging.outwards, 0.35F));
            torches_.back().z = 1.35F;
        }
    }
}

bool Lighting::reaches(Spot from, Spot to) const {
    const Spot way = to - from;
    const int steps = 2 + static_cast<int>((std::abs(way.x) + std::abs(way.y)) * 2);
    // Rounds down for any tile of the stage.
    constexpr int bias = 2 * viewRange;
    for (int step = 1; step < steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const Stage::Place& place = stage_.at({static_cast<int>(from.x + way.x * share + (bias + 0.5F)) - bias,
                                               static_cast<int>(from.y + way.y * share + (bias + 0.5F)) - bias});
        if (!place.isOpen || place.cell.door != none) {
            return false;
        }
    }
    return true;
}

const Lighting::Surround& Lighting::surroundOf(Point cell) {
    std::optional<Surround>& surround = surrounds_[cell - Stage::extent.topLeft()];
    if (surround) {
        return *surround;
    }
    surround = Surround{};
    constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const Spot middle{static_cast<float>(cell.x), static_cast<float>(cell.y)};
    for (const Spot torch : torches_) {
        if (std::max(std::abs(torch.x - middle.x), std::abs(torch.y - middle.y)) > torchReach + 0.5F) {
            continue;
        }
        Shine shine{torch};
        std::ranges::transform(corners, shine.corners.begin(), [&](Point corner) {
            const Spot at{middle.x + static_cast<float>(corner.x) / 2, middle.y + static_cast<float>(corner.y) / 2};
            return reaches(torch, at) ? 1.F : 0.F;
        });
        if (shine.corners != std::array<float, 4>{}) {
            surround->shines.push_back(shine);
        }
    }
    std::ranges::transform(corners, surround->lava.begin(), [&](Point corner) {
        float glow = 0;
        for (const Point step : {Point{}, Point{corner.x, 0}, Point{0, corner.y}, corner}) {
            const Stage::Place& place = stage_.at(cell + step);
            glow = place.cell.tile == Tile::Pit && place.decor->pit == Stone::Ember ? 1 : glow;
        }
        return glow;
    });
    return *surround;
}

float Lighting::cornerShade(const Panel& panel, Spot at) const {
    const Spot off = at - Spot{static_cast<float>(panel.cell.x), static_cast<float>(panel.cell.y)};
    const Point nearest{off.x < 0 ? -1 : 1, off.y < 0 ? -1 : 1};
    const auto isWall = [&](int x, int y) { return !stage_.at(panel.cell + Point{x, y}).looksOpen; };
    const auto beside = [&](Point step) {
        const float gap = 0.5F - off.x * static_cast<float>(step.x) - off.y * static_cast<float>(step.y);
        return isWall(step.x, step.y) ? shadeAtGap(gap) : 1;
    };
    float shade = 1;
    if (panel.plane != Panel::Plane::Side) {
        shade *= beside({-1, 0}) * beside({1, 0});
    }
    if (panel.plane != Panel::Plane::Front) {
        shade *= beside({0, -1}) * beside({0, 1});
    }
    if (panel.plane != Panel::Plane::Flat) {
        const Stage::Place& place = stage_.at(panel.cell);
        return shade * shadeAtGap((at.z - place.floor) * 1.5F) * shadeAtGap(ceilingHeight - at.z);
    }
    if (isWall(nearest.x, nearest.y) && !isWall(nearest.x, 0) && !isWall(0, nearest.y)) {
        const Spot gap{0.5F - std::abs(off.x), 0.5F - std::abs(off.y)};
        shade *= shadeAtGap(std::sqrt(dotOf(gap, gap)));
    }
    return shade;
}

Lighting::Tint Lighting::tintAt(const Panel& panel, const Surround& surround, Spot at) const {
    const Spot toEye = Spot{0, 0, eyeHeight} - at;
    const float distance = std::sqrt(dotOf(toEye, toEye)) + 0.01F;
    const float far = distance / viewRange;
    const float clarity = std::max(0.F, 1 - far * (1 - vastness_ * (1 - far * far * far)));
    if (panel.finish == Panel::Finish::Glowing) {
        const float glow = std::min(1.F, clarity * 1.6F);
        return {glow, glow, glow};
    }
    const bool isMasonry = panel.finish == Panel::Finish::Masonry;
    const Spot normal = normalOf(panel);
    const auto facing = [&](Spot way, float length) {
        return isMasonry ? 0.45F + 0.55F * std::max(0.F, dotOf(way, normal)) / length : 0.85F;
    };
    const float across = std::clamp(at.x - static_cast<float>(panel.cell.x) + 0.5F, 0.F, 1.F);
    const float along = std::clamp(at.y - static_cast<float>(panel.cell.y) + 0.5F, 0.F, 1.F);
    const auto between = [&](const std::array<float, 4>& corners) {
        return (corners[0] + (corners[1] - corners[0]) * across) * (1 - along) +
               (corners[2] + (corners[3] - corners[2]) * across) * along;
    };
    float fire = between(surround.lava) * 0.9F / (1 + std::max(at.z, 0.F) * 2);
    for (const Shine& shine : surround.shines) {
        const Spot way = shine.from - at;
        const float squared = dotOf(way, way) + 0.01F;
        const float left = std::max(0.F, 1 - squared / (torchReach * torchReach));
        fire += between(shine.corners) * facing(way, std::sqrt(squared)) * left * left * 1.25F / (1 + squared * 0.55F);
    }
    const float lantern = facing(toEye, distance) * 0.95F / (1 + distance * distance * (0.07F - 0.066F * vastness_));
    float share = clarity * (isMasonry ? cornerShade(panel, at) : 1);
    if (at.z < 0) {
        const float above = std::max(0.F, 1 + at.z / 1.5F);
        share *= above * above;
    }
    const float least = panel.finish == Panel::Finish::Bright ? std::min(0.95F, clarity * 1.2F) : 0;
    // Strong light levels off, as it does for the eye, so that a torch in a corridor does not bleach its walls.
    share *= 1.3F / (1 + 0.32F * (lantern + fire));
    const float most = isMasonry ? 1.5F : 1.1F;
    const auto mix = [&](float ambient, float ofLantern, float ofFire) {
        return std::clamp((ambient + lantern * ofLantern + fire * ofFire) * share, least, most);
    };
    return {mix(0.39F, 0.62F, 0.18F), mix(0.32F, 0.82F, 0.62F), mix(0.29F, 0.95F, 1.2F)};
}

const Picture& Lighting::texelsOf(const Panel& panel, bool isTurned) const {
    constexpr float nearest = 0.3F;
    const Spot span = panel.most - panel.least;
    const float front = std::max(panel.least.y, nearest);
    const float back = std::max(panel.most.y, 2 * nearest);
    const float scale = lens_.focal * 2 / (front + back);
    const float slant = lens_.focal * span.y / (front * back);
    float across = panel.plane == Panel::Plane::Side ? slant * std::abs(panel.least.x) : scale * span.x;
    float down = panel.plane == Panel::Plane::Flat ? slant * std::abs(eyeHeight - panel.least.z) : scale * span.z;
    if (isTurned) {
        std::swap(across, down);
    }
    return stage_.scenery.textures.textureOf(panel.recipe).within(across, down);
}

Picture Lighting::lit(const Panel& panel) {
    const Facing facing = panel.followsTheMap ? stage_.camera.facing : Facing::North;
    const Picture& texels = texelsOf(panel, !isHorizontalWall(facing));
    const TexelWalk walk(texels, facing);
    const Size size = walk.size;
    // Light is worked out on a coarser grid and blended. Its sides are powers of two, as those of the picture are.
    const Size steps{std::clamp(size.width / 4, 1, 8), std::clamp(size.height / 4, 1, size.height > 64 ? 16 : 8)};
    const Surround& surround = surroundOf(panel.cell);
    Grid<Tint> tints({steps.width + 1, steps.height + 1});
    for (int y = 0; y <= steps.height; ++y) {
        for (int x = 0; x <= steps.width; ++x) {
            tints[{x, y}] = tintAt(panel, surround,
                                   spotOn(panel, static_cast<float>(x) / static_cast<float>(steps.width),
                                          static_cast<float>(y) / static_cast<float>(steps.height)));
        }
    }
    Picture result(size);
    const Size block{size.width / steps.width, size.height / steps.height};
    for (int y = 0; y < size.height; ++y) {
        const float down = (static_cast<float>(y % block.height) + 0.5F) / static_cast<float>(block.height);
        const auto tintOfEdge = [&](int edge) {
            const Tint& upper = tints[{edge, y / block.height}];
            const Tint& lower = tints[{edge, y / block.height + 1}];
            const auto fixed = [&](std::size_t part) {
                return static_cast<int>((upper[part] + (lower[part] - upper[part]) * down) * 65536);
            };
            return std::array{fixed(0), fixed(1), fixed(2)};
        };
        const Pixel* source = texels.pixels.data();
        std::ptrdiff_t from = walk.first + walk.down * y;
        Pixel* target = result.row(y);
        auto next = tintOfEdge(0);
        for (int edge = 1; edge <= steps.width; ++edge) {
            auto [blue, green, red] = std::exchange(next, tintOfEdge(edge));
            const int moreBlue = (next[0] - blue) / block.width;
            const int moreGreen = (next[1] - green) / block.width;
            const int moreRed = (next[2] - red) / block.width;
            for (int x = 0; x < block.width; ++x, from += walk.across) {
                const Pixel texel = source[from];
                const Pixel alpha = alphaOf(texel);
                const Pixel b = (texel & 255U) * static_cast<Pixel>(blue) >> 16U;
                const Pixel g = (texel >> 8U & 255U) * static_cast<Pixel>(green) >> 16U;
                const Pixel r = (texel >> 16U & 255U) * static_cast<Pixel>(red) >> 16U;
                *target++ = alpha << 24U | (r < alpha ? r : alpha) << 16U | (g < alpha ? g : alpha) << 8U |
                            (b < alpha ? b : alpha);
                blue += moreBlue;
                green += moreGreen;
                red += moreRed;
            }
        }
    }
    return result;
}

} // namespace warren::raycast
