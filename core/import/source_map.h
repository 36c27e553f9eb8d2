#pragma once

#include "core/art/sheet_file.h"
#include "core/geometry/transform.h"
#include "core/model/limits.h"
#include "core/model/socket.h"

/// A Tiled map or an LDtk project as its reader found it, with nothing left that tells the formats apart.
/// Paths are absolute. Every tile that a layer names exists.
namespace warren {

/// Maps past these are refused. docs/import.md lists them.
namespace limits {
inline constexpr std::int64_t mapLayerCells = std::int64_t{1} << 20U;
inline constexpr std::int64_t mapCells = std::int64_t{1} << 24U;
inline constexpr std::int64_t mapTiles = std::int64_t{1} << 22U;
inline constexpr int mapTileSide = 1024;
} // namespace limits

struct SourceImage {
    /// Empty when the image is inside the map.
    std::string path;
    Size size;
    /// Drawn as transparent.
    std::optional<Colour> keyColour;
};

/// What a tileset says about one tile.
struct SourceTile {
    /// Its class, such as "wall".
    std::string type;
    Fields properties;
    bool hasCollision = false;
    bool isAnimated = false;
    /// In a collection, its own image and the pixels of that which it shows.
    std::optional<SourceImage> image;
    Box pixels;
};

struct SourceTileset {
    std::string name;
    /// None for a collection, and for a tileset whose image cannot be had.
    std::optional<SourceImage> sheet;
    Size tileSize;
    int margin = 0;
    int spacing = 0;
    /// Moves each tile, in pixels.
    Point offset;
    std::map<int, SourceTile> tiles;

    int columns() const { return tilesAlong(sheet->size.width, tileSize.width, margin, spacing); }
    int rows() const { return tilesAlong(sheet->size.height, tileSize.height, margin, spacing); }
    bool has(int tile) const { return sheet ? tile >= 0 && tile < columns() * rows() : tiles.contains(tile); }
};

/// A tile on a layer. Later ones are drawn over earlier ones, and several may share a cell.
struct SourceCell {
    Point at;
    /// Into `SourceMap::tilesets`.
    std::uint32_t tileset = 0;
    int tile = 0;
    Transform transform = Transform::Identity;
    /// In pixels, from where the tile would stand on the bottom-left corner of its cell.
    Point shift;
    /// On top of its layer's.
    float opacity = 1;
};

/// What a layer says is in a cell: a tile's global id in Tiled, an IntGrid value in LDtk. Never 0.
struct SourceValue {
    Point at;
    int value = 0;
};

struct ValueInfo {
    /// A tile's class, or an IntGrid value's name. May be empty.
    std::string name;
    /// It has a collision shape, or a property that says so.
    bool isSolid = false;
};

struct SourceLayer {
    /// Unique in its level. A layer in a group is named "Group/Layer".
    std::string name;
    bool isVisible = true;
    bool isIntGrid = false;
    double opacity = 1;
    std::vector<SourceCell> art;
    std::vector<SourceValue> values;
    /// Each value that is used.
    std::map<int, ValueInfo> legend;
};

struct SourceObject {
    std::string name;
    /// Its class, or its entity's name, and then any tags.
    std::vector<std::string> types;
    std::string layer;
    /// The cells that it mostly covers, and at least one.
    Box cells;
    Fields properties;
};

struct SourceLevel {
    std::string name;
    /// What stays the same when an LDtk level is renamed. Empty for Tiled.
    std::string key;
    Size cellPixels;
    /// In cells. It holds every layer's cells.
    Box bounds;
    /// The lowest first.
    std::vector<SourceLayer> layers;
    std::vector<SourceObject> objects;
    Fields properties;
    /// Whole sentences on what was left out.
    std::vector<std::string> notes;
};

struct SourceMap {
    std::string path;
    std::vector<SourceTileset> tilesets;
    std::vector<SourceLevel> levels;
};

} // namespace warren
