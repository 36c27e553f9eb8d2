#include "core/first_person/figures/pen.h"

#include "core/model/random.h"

#include <algorithm>
#include <cmath>

namespace warren::raycast {
namespace {

float lengthOf(float x, float y) {
    return std::sqrt(x * x + y * y);
}

Dot middleOfTexel(Point texel) {
    return {static_cast<float>(texel.x) + 0.5F, static_cast<float>(texel.y) + 0.5F};
}

std::vector<Point> texelsIn(const Picture& picture, Dot topLeft, Dot bottomRight) {
    return intersection(Box::of(picture.size), {static_cast<int>(topLeft.x), static_cast<int>(topLeft.y),
                                                static_cast<int>(bottomRight.x), static_cast<int>(bottomRight.y)})
        .points();
}

} // namespace

float speckle(int x, int y, int key) {
    const Seed place{std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y)};
    return static_cast<float>(static_cast<std::uint64_t>(derivedSeed(place, static_cast<std::uint32_t>(key))) >> 40U) *
           0x1p-24F;
}

float mottle(int x, int y, int cell, int key) {
    const int period = texelsPerTile / cell;
    const auto peak = [&](int column, int row) {
        const bool isShared = column % period == 0 || row % period == 0;
        return speckle(column % period, row % period, isShared ? -cell : key);
    };
    const auto between = [cell](float low, float high, int at) {
        const float share = static_cast<float>(at % cell) / static_cast<float>(cell);
        return low + (high - low) * share * share * (3 - 2 * share);
    };
    const int column = x / cell;
    const int row = y / cell;
    return between(between(peak(column, row), peak(column + 1, row), x),
                   between(peak(column, row + 1), peak(column + 1, row + 1), x), y);
}

Pixel shaded(Pixel colour, float times) {
    Pixel result = 0xff000000;
    for (const unsigned shift : {0U, 8U, 16U}) {
        result |= static_cast<Pixel>(std::clamp(static_cast<float>(colour >> shift & 255U) * times, 0.F, 255.F))
                  << shift;
    }
    return result;
}

Pixel blended(Pixel from, Pixel to, float share) {
    const auto part = static_cast<std::uint32_t>(std::clamp(share, 0.F, 1.F) * 256);
    return (faded(from, 256 - part) + faded(to, part)) | 0xff000000;
}

void Pen::fill(Dot topLeft, Dot bottomRight, float bevel, Pixel colour, const std::function<float(Dot)>& depthAt) {
    for (const Point texel : texelsIn(picture_, topLeft, bottomRight)) {
        const Dot at = middleOfTexel(texel);
        const float depth = depthAt(at);
        if (depth <= 0) {
            continue;
        }
        const float towardsLight = depthAt({at.x + 0.3F, at.y + 0.4F}) - depthAt({at.x - 0.3F, at.y - 0.4F});
        const float slope = std::max(0.F, 1 - (depth - 0.5F) / bevel) * towardsLight;
        const float grain = speckle(texel.x / 2, texel.y / 2, 1) * 0.07F;
        const float rim = depth < 0.8F && bevel > 1.6F ? 0.6F : 1;
        picture_.row(texel.y)[texel.x] = shaded(colour, (0.96F + grain + slope * 0.45F) * rim);
    }
}

void Pen::slab(Dot topLeft, Dot bottomRight, Pixel colour, float rounding) {
    const float bevel =
        std::min({2.5F + rounding / 2, (bottomRight.x - topLeft.x) / 3, (bottomRight.y - topLeft.y) / 3});
    fill(topLeft, bottomRight, bevel, colour, [&](Dot at) {
        const float x = std::max(topLeft.x - at.x, at.x - bottomRight.x) + rounding;
        const float y = std::max(topLeft.y - at.y, at.y - bottomRight.y) + rounding;
        return rounding - lengthOf(std::max(x, 0.F), std::max(y, 0.F)) - std::min(std::max(x, y), 0.F);
    });
}

void Pen::rod(Dot from, Dot to, float radius, Pixel colour) {
    const Dot along{to.x - from.x, to.y - from.y};
    const float squared = std::max(along.x * along.x + along.y * along.y, 1e-6F);
    fill({std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
         {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}, radius, colour, [&](Dot at) {
             const Dot off{at.x - from.x, at.y - from.y};
             const float share = std::clamp((off.x * along.x + off.y * along.y) / squared, 0.F, 1.F);
             return radius - lengthOf(off.x - along.x * share, off.y - along.y * share);
         });
}

void Pen::ring(Dot centre, float radius, float thickness, Pixel colour) {
    const float reach = radius + thickness;
    fill({centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}, thickness / 2, colour,
         [&](Dot at) { return thickness / 2 - std::abs(lengthOf(at.x - centre.x, at.y - centre.y) - radius); });
}

void Pen::facet(std::initializer_list<Dot> corners, Pixel colour) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Dot::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Dot::y);
    fill({left.x, top.y}, {right.x, bottom.y}, 1.5F, colour, [&](Dot at) {
        float depth = texelsPerTile;
        Dot last = *(corners.end() - 1);
        for (const Dot corner : corners) {
            const Dot edge{corner.x - last.x, corner.y - last.y};
            depth = std::min(depth, (edge.x * (at.y - last.y) - edge.y * (at.x - last.x)) / lengthOf(edge.x, edge.y));
            last = corner;
        }
        return depth;
    });
}

void Pen::haze(Dot centre, Dot radii, Pixel colour, float strength) {
    for (const Point texel :
         texelsIn(picture_, {centre.x - radii.x, centre.y - radii.y}, {centre.x + radii.x, centre.y + radii.y})) {
        const Dot at = middleOfTexel(texel);
        const float left = std::max(0.F, 1 - lengthOf((at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y));
        const float share = std::min(1.F, left * left * (3 - 2 * left) * strength);
        Pixel& under = picture_.row(texel.y)[texel.x];
        under = laidOver(faded(colour, static_cast<std::uint32_t>(share * 256)), under);
    }
}

} // namespace warren::raycast
