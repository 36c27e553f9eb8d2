#include "core/first_person/caster.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace warren::raycast {
namespace {

constexpr Pixel darkness = 0xff000000;
/// Columns are drawn this many at a time into a narrow picture, which stays in the processor's cache.
constexpr int stripWidth = 8;
constexpr float nearestDepth = 0.05F;
/// Panels that meet must leave no column between them.
constexpr float overlap = 0.0005F;

constexpr auto replacing = [](Pixel& pixel, Pixel texel) { pixel = texel; };

/// Which column of texels a ray meets.
int texelColumn(const Panel& panel, int width, float slope, float depth) {
    float share = 0;
    if (panel.plane == Panel::Plane::Front) {
        share = (slope * depth - panel.least.x) / (panel.most.x - panel.least.x);
    } else {
        share = (slope < 0 ? depth - panel.least.y : panel.most.y - depth) / (panel.most.y - panel.least.y);
    }
    return std::clamp(static_cast<int>(share * static_cast<float>(width)), 0, width - 1);
}

std::vector<std::pair<int, int>> paintedRowsOf(const Picture& texels) {
    std::vector painted(static_cast<std::size_t>(texels.size.width), std::pair(0, 0));
    for (int y = 0; y < texels.size.height; ++y) {
        const Pixel* texel = texels.row(y);
        for (auto& [first, end] : painted) {
            if (*texel++ != 0) {
                first = end == 0 ? y : first;
                end = y + 1;
            }
        }
    }
    return painted;
}

} // namespace

Caster::Caster(const Stage& stage, Size size)
    : stage_(stage), size_(size), lens_(size), lighting_(stage, size), sights_(static_cast<std::size_t>(size.width)) {
    surfaces_.resize(static_cast<std::size_t>(Stage::extent.width()) * Stage::extent.height());
    depthOfRow_.reserve(static_cast<std::size_t>(size.height));
    for (int y = 0; y < size.height; ++y) {
        depthOfRow_.push_back(lens_.focal / (static_cast<float>(y) + 0.5F - lens_.horizon));
    }
}

Caster::Column Caster::columnOf(Target target, int x) const {
    return {target.pixels + (x - target.area.left), target.area.width(), target.area.top,
            (static_cast<float>(x) + 0.5F - lens_.middle) / lens_.focal};
}

int Caster::rowOf(float height, float depth) const {
    return static_cast<int>(std::clamp(lens_.y(height, depth) + 0.5F, 0.F, static_cast<float>(size_.height)));
}

const Caster::Surface& Caster::surfaceOf(Point cell, Face face, Point outwards) {
    const Point place = cell - Stage::extent.topLeft();
    const int index = place.y * Stage::extent.width() + place.x;
    const std::size_t slot = static_cast<std::size_t>(face) + (outwards.x > 0 ? 2 : outwards.x < 0 ? 4 : 0);
    std::unique_ptr<Surface>& surface = surfaces_[static_cast<std::size_t>(index)][slot];
    if (!surface) {
        Panel panel = face == Face::Floor     ? stage_.floorOf(cell)
                      : face == Face::Ceiling ? stage_.ceilingOf(cell)
                      : face == Face::Wall    ? stage_.wallOf(cell, outwards)
                                              : stage_.pitWallOf(cell, outwards);
        Picture texels = lighting_.lit(panel);
        surface = std::make_unique<Surface>(Surface{std::move(panel), std::move(texels)});
    }
    return *surface;
}

void Caster::drawFlat(const Panel& panel, const Picture& texels, const Column& column, int first, int end,
                      auto put) const {
    const int width = texels.size.width;
    const int height = texels.size.height;
    const float drop = eyeHeight - panel.least.z;
    const float perTileAcross = static_cast<float>(width) / (panel.most.x - panel.least.x);
    const float perTileDown = static_cast<float>(height) / (panel.most.y - panel.least.y);
    const float acrossRate = column.slope * drop * perTileAcross;
    const float acrossStart = panel.least.x * perTileAcross;
    const float downRate = drop * perTileDown;
    const float downStart = panel.most.y * perTileDown;
    const float* depths = depthOfRow_.data();
    const Pixel* source = texels.pixels.data();
    Pixel* pixels = column.pixels;
    const std::ptrdiff_t stride = column.stride;
    for (std::ptrdiff_t y = first, at = (y - column.top) * stride; y < end; ++y, at += stride) {
        // Rounding can step a hair over an edge, where wrapping round is as good as clamping.
        const int across = static_cast<int>(depths[y] * acrossRate - acrossStart) & (width - 1);
        const int down = static_cast<int>(downStart - depths[y] * downRate) & (height - 1);
        put(pixels[at], source[down * width + across]);
    }
}

void Caster::drawUpright(const Panel& panel, const Picture& texels, const Column& column, float depth, int first,
                         int end, auto put) const {
    constexpr float one = 65536;
    const int width = texels.size.width;
    const int last = texels.size.height - 1;
    const float top = lens_.y(panel.most.z, depth);
    const float rate = static_cast<float>(texels.size.height) * one / (lens_.y(panel.least.z, depth) - top);
    const auto step = static_cast<std::int64_t>(rate);
    auto down = static_cast<std::int64_t>(std::max(0.F, (static_cast<float>(first) + 0.5F - top) * rate));
    const Pixel* source = texels.pixels.data() + texelColumn(panel, width, column.slope, depth);
    Pixel* pixels = column.pixels;
    const std::ptrdiff_t stride = column.stride;
    for (std::ptrdiff_t y = first, at = (y - column.top) * stride; y < end; ++y, at += stride, down += step) {
        put(pixels[at], source[(down >> 16 & last) * width]);
    }
}

void Caster::cast(const Column& column, Sight& sight) {
    // The rows that are still to be drawn.
    int top = 0;
    int bottom = size_.height;
    const int sideways = column.slope < 0 ? -1 : 1;
    sight = {0, static_cast<std::uint32_t>(lintels_.size())};
    for (Point cell; top < bottom && stage_.at(cell).isOpen;) {
        const Stage::Place& here = stage_.at(cell);
        const float ahead = static_cast<float>(cell.y) + 0.5F;
        const float side = static_cast<float>(cell.x) + 0.5F * static_cast<float>(sideways);
        const bool turns = std::abs(column.slope) * ahead > std::abs(side);
        const float depth = turns ? side / column.slope : ahead;
        const Point outwards = turns ? Point{-sideways, 0} : Point{0, -1};
        const auto drawRows = [&](Face face, int first, int end) {
            if (first < end && face <= Face::Ceiling) {
                const Surface& surface = surfaceOf(cell, face);
                drawFlat(surface.panel, surface.texels, column, first, end, replacing);
            } else if (first < end) {
                const Surface& surface = surfaceOf(cell, face, outwards);
                drawUpright(surface.panel, surface.texels, column, depth, first, end, replacing);
            }
        };
        const auto raiseBottom = [&](Face face, float height) {
            const int row = std::clamp(rowOf(height, depth), top, bottom);
            drawRows(face, row, std::exchange(bottom, row));
        };
        const auto lowerTop = [&](Face face, float height) {
            const int row = std::clamp(rowOf(height, depth), top, bottom);
            drawRows(face, std::exchange(top, row), row);
        };
        raiseBottom(Face::Floor, here.floor);
        lowerTop(Face::Ceiling, here.ceiling);
        if (here.ceiling < ceilingHeight) {
            lintels_.emplace_back(sight.wall, depth);
        }
        const Stage::Place& next = stage_.at(cell - outwards);
        if (next.floor > here.floor) {
            raiseBottom(Face::PitWall, next.floor);
        }
        if (next.ceiling < here.ceiling) {
            lowerTop(Face::Wall, next.ceiling);
        }
        sight.wall = depth;
        cell = cell - outwards;
    }
    sight.endLintel = static_cast<std::uint32_t>(lintels_.size());
    for (; top < bottom; ++top) {
        *column.at(top) = darkness;
    }
}

Caster::Overlay Caster::overlayOf(const Panel& panel) const {
    Overlay overlay{&panel};
    if (panel.most.y > nearestDepth) {
        for (const float depth : {std::max(panel.least.y, nearestDepth), panel.most.y}) {
            overlay.bounds = united(
                overlay.bounds, {static_cast<int>(lens_.x(panel.least.x, depth)) - 1, rowOf(panel.most.z, depth) - 1,
                                 static_cast<int>(lens_.x(panel.most.x, depth)) + 1, rowOf(panel.least.z, depth)});
        }
        overlay.bounds = intersection(overlay.bounds, Box::of(size_));
    }
    return overlay;
}

std::optional<std::pair<float, float>> Caster::depthsOf(const Panel& panel, int x) const {
    const float slope = (static_cast<float>(x) + 0.5F - lens_.middle) / lens_.focal;
    const float wall = sights_[static_cast<std::size_t>(x)].wall;
    float nearest = std::max(panel.least.y - overlap, nearestDepth);
    float furthest = std::min(panel.most.y + overlap, wall);
    if (slope != 0) {
        const float margin = panel.plane == Panel::Plane::Side ? 0 : overlap;
        const float toLeast = (panel.least.x - margin) / slope;
        const float toMost = (panel.most.x + margin) / slope;
        nearest = std::max(nearest, std::min(toLeast, toMost));
        furthest = std::min(furthest, std::max(toLeast, toMost));
    } else if (panel.least.x > 0 || panel.most.x < 0) {
        return std::nullopt;
    }
    return nearest <= furthest ? std::optional(std::pair(nearest, furthest)) : std::nullopt;
}

bool Caster::shows(const Overlay& overlay) const {
    for (int x = overlay.bounds.left; x <= overlay.bounds.right && !overlay.bounds.empty(); ++x) {
        if (depthsOf(*overlay.panel, x)) {
            return true;
        }
    }
    return false;
}

void Caster::layColumn(Overlay& overlay, Target target, int x, auto put) {
    const Panel& panel = *overlay.panel;
    const auto depths = depthsOf(panel, x);
    if (!depths) {
        return;
    }
    if (overlay.painted.empty()) {
        overlay.texels = lighting_.lit(panel);
        overlay.painted = paintedRowsOf(overlay.texels);
    }
    const Column column = columnOf(target, x);
    const int end = target.area.bottom + 1;
    if (panel.plane == Panel::Plane::Flat) {
        return drawFlat(panel, overlay.texels, column,
                        std::max(target.area.top, rowOf(0, std::min(depths->second, panel.most.y))),
                        std::min(end, rowOf(0, std::max(depths->first, panel.least.y))), put);
    }
    const float depth = panel.plane == Panel::Plane::Front ? panel.least.y : depths->first;
    const Size texels = overlay.texels.size;
    const auto [firstTexel, endTexel] =
        overlay.painted[static_cast<std::size_t>(texelColumn(panel, texels.width, column.slope, depth))];
    const float perTexel = (panel.most.z - panel.least.z) / static_cast<float>(texels.height);
    const float highest = std::min(panel.most.z - perTexel * static_cast<float>(firstTexel), ceilingHeight);
    int first = std::max(target.area.top, rowOf(highest, depth));
    const Sight& sight = sights_[static_cast<std::size_t>(x)];
    for (std::uint32_t lintel = sight.firstLintel; lintel < sight.endLintel; ++lintel) {
        if (const auto [from, to] = lintels_[lintel]; from + overlap < depth) {
            first = std::max(first, rowOf(doorHeight, std::min(to, depth)));
        }
    }
    drawUpright(panel, overlay.texels, column, depth, first,
                std::min(end, rowOf(panel.most.z - perTexel * static_cast<float>(endTexel), depth)), put);
}

void Caster::lay(Overlay& overlay, Target target, Blend blend) {
    const Box shared = intersection(overlay.bounds, target.area);
    for (int x = shared.left; x <= shared.right && !shared.empty(); ++x) {
        if (blend == Blend::Over) {
            layColumn(overlay, target, x, [](Pixel& pixel, Pixel texel) {
                pixel = alphaOf(texel) == 255 ? texel : texel == 0 ? pixel : laidOver(texel, pixel);
            });
        } else {
            layColumn(overlay, target, x, [](Pixel& pixel, Pixel texel) {
                const std::uint32_t alpha = alphaOf(pixel);
                if (alpha != 0) {
                    const Pixel mixed = faded(texel, alpha + alpha / 255) + faded(pixel, 256 - alphaOf(texel));
                    pixel = (mixed & 0xffffffU) | alpha << 24U;
                }
            });
        }
    }
}

Picture Caster::draw(std::span<Overlay* const> overlays) {
    Picture picture(size_);
    Picture strip({stripWidth, size_.height});
    for (int left = 0; left < size_.width; left += stripWidth) {
        const Target target{strip.pixels.data(),
                            {left, 0, std::min(left + stripWidth, size_.width) - 1, size_.height - 1}};
        for (int x = left; x <= target.area.right; ++x) {
            cast(columnOf(target, x), sights_[static_cast<std::size_t>(x)]);
        }
        for (Overlay* overlay : overlays) {
            lay(*overlay, target, Blend::Over);
        }
        const int width = target.area.width();
        const Pixel* from = target.pixels;
        for (int y = 0; y < size_.height; ++y, from += width) {
            // A count that the compiler knows is copied without a call.
            width == stripWidth ? std::memcpy(picture.row(y) + left, from, stripWidth * sizeof(Pixel))
                                : std::copy_n(from, width, picture.row(y) + left);
        }
    }
    return picture;
}

} // namespace warren::raycast
