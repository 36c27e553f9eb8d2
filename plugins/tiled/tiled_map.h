#pragma once

#include "core/art/sheet_file.h"

/// A map as Tiled has it, in pixels, for the TMX and the TMJ writer alike.
namespace warren::tiled {

inline constexpr auto formatVersion = "1.8";

struct Property {
    std::string name;
    /// "string", "int", "float", "bool", "object" or "file".
    std::string type;
    FieldValue value;
};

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

struct MapTileset {
    const SheetFile* sheet = nullptr;
    std::uint32_t firstGid = 1;
    /// From the map, with no ending. Both the image and the tileset's own file are named after it.
    std::string path;
    /// The types of its first tiles, each of which collides over its whole square.
    std::vector<std::string> solidTypes;

    std::string imageFromOwnFile() const { return path.substr(path.rfind('/') + 1) + ".png"; }
    Object collisionShape() const { return {.id = 1, .size = sheet->tileSize}; }
};

struct Map {
    /// In tiles.
    Size size;
    int cellPixels = 0;
    std::vector<MapTileset> tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;
    std::uint32_t nextObjectId = 1;
    std::vector<Property> properties;
};

struct Storage {
    bool compressed = false;
    bool embedsTilesets = false;
};

inline constexpr auto backgroundColour = "#101014";

/// Base64 of zlib of little-endian words.
std::string compressedGids(const std::vector<std::uint32_t>& gids);

std::string tmxText(const Map& map, Storage storage);
std::string tsxText(const MapTileset& tileset);
std::string tmjText(const Map& map, Storage storage);
std::string tsjText(const MapTileset& tileset);

} // namespace warren::tiled
