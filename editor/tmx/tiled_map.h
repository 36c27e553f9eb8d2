#pragma once

#include "core/art/sheet_file.h"

/// A map as Tiled has it, in pixels, for floors and templates, in TMX and TMJ alike.
namespace warren::tiled {

inline constexpr auto formatVersion = "1.8";

struct Property {
    std::string name;
    /// "string", "int", "float", "bool", "object" or "file".
    std::string type;
    FieldValue value;
};

/// With the type that its value has.
Property plainProperty(const std::string& name, const FieldValue& value);

struct Object {
    std::uint32_t id = 0;
    std::string name;
    std::string type;
    Point at;
    Size size;
    int rotation = 0;
    /// Not 0 for a tile object.
    std::uint32_t gid = 0;
    std::vector<Point> polygon;
    std::vector<Property> properties;
};

struct Layer {
    std::string name;
    double opacity = 1;
    bool visible = true;
    /// Empty for an object layer.
    std::vector<std::uint32_t> gids;
    std::vector<Object> objects;
    std::vector<Property> properties;
};

struct TypedTile {
    std::string type;
    /// It collides over its whole square.
    bool isSolid = false;
    /// In a tileset with no image, its own, which goes inside the map. Only TMX can hold it.
    std::string png;
};

struct MapTileset {
    const SheetFile* sheet = nullptr;
    std::uint32_t firstGid = 1;
    /// Both are from the map. The tileset's own file lies beside its image; with none, the map describes it.
    std::string image;
    std::string file;
    /// Its first tiles.
    std::vector<TypedTile> tiles;
    std::optional<Colour> colourKey;

    std::string imageFromOwnFile() const { return image.substr(image.rfind('/') + 1); }
    Object collisionShape() const { return {.id = 1, .size = sheet->tileSize}; }
};

struct Map {
    /// In tiles.
    Size size;
    Size cellPixels;
    std::vector<MapTileset> tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;
    std::uint32_t nextObjectId = 1;
    std::vector<Property> properties;
    /// "#rrggbb", or empty.
    std::string background;
};

enum class Encoding : std::uint8_t { Csv, Zlib };

/// Base64 of zlib of little-endian words.
std::string compressedGids(const std::vector<std::uint32_t>& gids);

/// XML cannot hold most control characters even escaped, so the writer turns each into its visible symbol.
bool suitsXml(const std::string& text);

std::string tmxText(const Map& map, Encoding encoding);
std::string tsxText(const MapTileset& tileset);

} // namespace warren::tiled
