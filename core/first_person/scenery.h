#pragma once

#include "core/art/tiler.h"
#include "core/first_person/textures.h"

#include <set>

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

/// How a template is painted, where its art replaces the theme.
struct Paintwork {
    /// The commonest paint of the walls that have floor to their south.
    std::vector<Coat> wallFront;
    /// The lowest tile of each floor cell, unturned.
    std::set<ArtTile> ground;

    bool isGround(ArtTile tile) const { return ground.contains({tile.sheet, tile.column, tile.row}); }
};

/// All that the views of one dungeon share.
class Scenery {
public:
    struct Level {
        TileMap tiles;
        /// For each room.
        std::vector<const Decor*> decors;
        /// For each room. Null if its template has no art.
        std::vector<const Paintwork*> paintwork;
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
    std::map<std::uint32_t, Paintwork> paintwork_;
    std::vector<Motif> itemMotifs_;
    Buckets fixturesOfGate_;
};

} // namespace warren::raycast
