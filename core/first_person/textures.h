#pragma once

#include "core/first_person/figures/figures.h"
#include "core/first_person/view.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace warren::raycast {

/// A tile of a tileset, laid over a drawing.
struct Coat {
    static Coat of(ArtTile tile, double opacity) {
        return {tile, static_cast<std::uint32_t>(std::clamp(opacity, 0., 1.) * 256)};
    }

    ArtTile tile;
    /// Out of 256.
    std::uint32_t opacity = 256;

    friend auto operator<=>(const Coat&, const Coat&) = default;
};

struct Recipe {
    Drawing drawing;
    std::vector<Coat> coats;

    friend auto operator<=>(const Recipe&, const Recipe&) = default;
};

/// A picture, with copies halved in each direction separately. A floor seen at a slant then stays sharp from side to
/// side without sparkling from front to back.
class Texture {
public:
    /// Its sides must be powers of two.
    explicit Texture(Picture picture);

    /// The largest copy that has no more texels each way than this.
    const Picture& within(float across, float down) const;

private:
    /// By halvings across, then down.
    std::vector<std::vector<Picture>> copies_;
};

/// Makes each texture when it is first wanted, from any thread.
class TextureStore {
public:
    explicit TextureStore(std::vector<ViewSheet> sheets) : sheets_(std::move(sheets)) {}

    const Texture& textureOf(const Recipe& recipe) const;
    /// In pixels, or none if it cannot be had.
    std::optional<Size> sizeOf(ArtTile tile) const;

private:
    Picture pictureOf(const Recipe& recipe) const;

    std::vector<ViewSheet> sheets_;
    mutable std::mutex mutex_;
    mutable std::map<Recipe, Texture> made_;
};

/// Each pixel is the mean of those that it covers.
Picture resampled(const Picture& picture, Size size);

} // namespace warren::raycast
