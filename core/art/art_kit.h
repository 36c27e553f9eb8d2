#pragma once

#include "core/art/situations.h"
#include "core/model/project.h"

#include <map>
#include <unordered_map>

namespace warren {

/// A tile of one of a kit's tilesets.
struct ArtTile {
    static constexpr std::uint16_t noSheet = UINT16_MAX;

    /// Into `ArtKit::tilesets`, and the sheets loaded from them.
    std::uint16_t sheet = noSheet;
    std::uint16_t column = 0;
    std::uint16_t row = 0;
    /// `flipsOf` gives it as Tiled and Godot want it.
    Transform transform = Transform::Identity;

    bool empty() const { return sheet == noSheet; }

    friend auto operator<=>(const ArtTile&, const ArtTile&) = default;
};

/// A theme with its gaps filled, ready to be asked for tiles.
class Look {
public:
    /// One of the variants, always the same one at the same `place`. Empty only for shadows that are turned off.
    ArtTile tileFor(Motif motif, Sides sides = {}, Point place = {}) const;
    /// Whether that very situation has tiles, and does not borrow those of the nearest.
    bool maps(Motif motif, Sides sides) const;
    bool hasOuterEdges() const { return outerEdges_; }

private:
    friend class ArtKit;
    struct Variant {
        Sides sides{};
        ArtTile tile;
        int weight = 1;
    };
    struct Choice {
        std::vector<Variant> variants;
        int totalWeight = 0;
    };
    /// For each motif, the choice for each value of `Sides` up to the greatest that it can have.
    std::array<std::vector<Choice>, motifCount> choices_;
    bool outerEdges_ = false;
};

/// How a key and its doors are told from the others.
struct KeyMark {
    Colour colour;
    /// How many earlier keys have that colour.
    int pips = 0;
};

struct KeyedTile {
    ArtTile plain;
    KeyMark mark;
};

/// A project's tilesets and themes, numbered and resolved. Make one for all the floors of a project.
class ArtKit {
public:
    explicit ArtKit(const Project& project);

    /// The built-in one, then those of the project that its art or themes use. No two have the same id.
    const std::vector<Tileset>& tilesets() const { return tilesets_; }
    /// The side of a map cell in pixels: the largest grid among the project's tilesets in use, or else 16.
    int cellPixels() const { return cellPixels_; }

    /// Empty if the cell is, or its tileset does not exist.
    ArtTile tileOf(const ArtCell& cell) const;
    /// The default look for none, or for a theme that does not exist.
    const Look& lookOf(const std::optional<ThemeId>& theme) const;

    /// Marked copies of keys and key doors make one more sheet, after those of the tilesets, unless there are none.
    static constexpr int keyColumns = 16;
    const std::vector<KeyedTile>& keyedTiles() const { return keyedTiles_; }
    const std::string& keySheetName() const { return keySheetName_; }
    void addKeyed(ArtTile plain, std::uint32_t item, KeyMark mark);
    /// The tile's copy for one of a dungeon's items, or else the tile itself.
    ArtTile keyed(ArtTile plain, std::uint32_t item) const;

private:
    Look resolve(const ArtTheme& theme, const Look* base) const;

    std::vector<Tileset> tilesets_;
    std::unordered_map<TilesetId, std::uint16_t> sheets_;
    std::unordered_map<ThemeId, Look> looks_;
    int cellPixels_ = 0;
    std::vector<KeyedTile> keyedTiles_;
    std::map<std::pair<ArtTile, std::uint32_t>, std::size_t> keyedIndexes_;
    std::string keySheetName_;
};

} // namespace warren
