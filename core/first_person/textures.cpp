#include "core/first_person/textures.h"

#include "core/first_person/figures/pen.h"

#include <algorithm>

namespace warren::raycast {
namespace {

/// `step` is the offset of the neighbour that each pixel is merged with.
Picture halvedAlong(const Picture& picture, Point step) {
    Picture half({picture.size.width >> step.x, picture.size.height >> step.y});
    for (int y = 0; y < half.size.height; ++y) {
        const Pixel* first = picture.row(y << step.y);
        const Pixel* second = picture.row((y << step.y) + step.y) + step.x;
        Pixel* row = half.row(y);
        for (int x = 0; x < half.size.width; ++x) {
            const Pixel a = first[x << step.x];
            const Pixel b = second[x << step.x];
            row[x] = (a & b) + (((a ^ b) & 0xfefefefeU) >> 1U);
        }
    }
    return half;
}

Picture cutFrom(const ViewSheet& sheet, ArtTile tile) {
    const Size size = sheet.file.tileSize;
    const Point corner = sheet.file.cornerOf({tile.column, tile.row});
    Picture cut(transformed(size, tile.transform));
    for (const Point at : Box::of(size).points()) {
        const Point to = transformed(at, tile.transform, size);
        cut.row(to.y)[to.x] = sheet.picture.row(corner.y + at.y)[corner.x + at.x];
    }
    return cut;
}

} // namespace

Picture resampled(const Picture& picture, Size size) {
    const auto spanOf = [](int at, int from, int to) {
        const int first = at * from / to;
        return std::pair(first, std::max(first + 1, (at + 1) * from / to));
    };
    Picture result(size);
    for (int y = 0; y < size.height; ++y) {
        const auto [top, bottom] = spanOf(y, picture.size.height, size.height);
        for (int x = 0; x < size.width; ++x) {
            const auto [left, right] = spanOf(x, picture.size.width, size.width);
            const auto count = static_cast<std::uint32_t>((bottom - top) * (right - left));
            for (const unsigned shift : {0U, 8U, 16U, 24U}) {
                std::uint32_t sum = 0;
                for (int row = top; row < bottom; ++row) {
                    for (int column = left; column < right; ++column) {
                        sum += picture.row(row)[column] >> shift & 255U;
                    }
                }
                result.row(y)[x] |= sum / count << shift;
            }
        }
    }
    return result;
}

Texture::Texture(Picture picture) {
    copies_.emplace_back().push_back(std::move(picture));
    while (copies_.back().front().size.width > 1) {
        Picture narrower = halvedAlong(copies_.back().front(), {1, 0});
        copies_.emplace_back().push_back(std::move(narrower));
    }
    for (std::vector<Picture>& column : copies_) {
        while (column.back().size.height > 1) {
            column.push_back(halvedAlong(column.back(), {0, 1}));
        }
    }
}

const Picture& Texture::within(float across, float down) const {
    const auto column = std::find_if(copies_.begin(), copies_.end() - 1, [across](const std::vector<Picture>& each) {
        return static_cast<float>(each.front().size.width) <= across;
    });
    return *std::find_if(column->begin(), column->end() - 1,
                         [down](const Picture& each) { return static_cast<float>(each.size.height) <= down; });
}

const Texture& TextureStore::textureOf(const Recipe& recipe) const {
    const std::scoped_lock lock(mutex_);
    const auto found = made_.find(recipe);
    return found != made_.end() ? found->second : made_.try_emplace(recipe, pictureOf(recipe)).first->second;
}

std::optional<Size> TextureStore::sizeOf(ArtTile tile) const {
    if (tile.sheet >= sheets_.size() || sheets_[tile.sheet].picture.pixels.empty() ||
        !sheets_[tile.sheet].file.holds(tile)) {
        return std::nullopt;
    }
    return transformed(sheets_[tile.sheet].file.tileSize, tile.transform);
}

Picture TextureStore::pictureOf(const Recipe& recipe) const {
    Picture picture = drawn(recipe.drawing);
    for (const Coat& coat : recipe.coats) {
        if (!sizeOf(coat.tile)) {
            continue;
        }
        Picture tile = resampled(cutFrom(sheets_[coat.tile.sheet], coat.tile), {texelsPerTile, texelsPerTile});
        const auto covered = std::ranges::count_if(tile.pixels, [](Pixel pixel) { return alphaOf(pixel) > 0; });
        for (Pixel& pixel : tile.pixels) {
            pixel = faded(pixel, coat.opacity);
        }
        // On a wall, which is two tiles high, masonry repeats and anything smaller hangs once in the middle.
        const int spare = picture.size.height - texelsPerTile;
        const bool repeats = spare > 0 && covered * 4 > std::ssize(tile.pixels) * 3;
        layOver(picture, tile, {0, repeats ? 0 : spare / 2});
        if (repeats) {
            layOver(picture, tile, {0, spare});
        }
    }
    return picture;
}

} // namespace warren::raycast
