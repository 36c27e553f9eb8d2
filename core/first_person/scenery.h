#pragma once

#include "core/art/tiler.h"
#include "core/first_person/textures.h"

namespace warren::raycast {

/// A theme as views draw it.
struct Decor {
    const Look* look = nullptr;
    /// None where the designer's own tiles are used.
    std::optional<Stone> wall;
    std::optional<Stone> floor;
    std::optional<Stone> pit;

    Stone stone() const { return wall.value_or(Stone::Crypt); }
};

/// All that the views of one dungeon share.
class Scenery {
public:
    struct Level {
        TileMap tiles;
        /// For each room.
        std::vector<const Decor*> decors;
        /// For each room: how its template paints a wall seen from the front. Null if it has no art.
        std::vector<const std::vector<Coat>*> wallFronts;
        /// Only if any room is painted.
        std::optional<Tiler> painted;
        std::optional<Point> endTile;
    };

    Scenery(const Dungeon& source, std::vector<ViewSheet> sheets);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    /// The theme's own tile for a motif if it has one, or else the drawing.
    Recipe recipeOf(const Decor& decor, Motif motif, const Drawing& drawing) const;
    Recipe recipeOfItem(const Decor& decor, std::uint32_t item) const;
    Pixel colourOfItem(std::uint32_t item) const;
    /// Each that play can bring about.
    std::vector<Pose> posesOf(Thing thing) const;

    const Dungeon& dungeon;
    const ArtKit kit;
    const TextureStore textures;
    const ViewState start;
    std::vector<Level> levels;

private:
    std::map<const Look*, Decor> decors_;
    std::map<std::uint32_t, std::vector<Coat>> wallFronts_;
    std::vector<Motif> itemMotifs_;
    Buckets fixturesOfGate_;
};

} // namespace warren::raycast
