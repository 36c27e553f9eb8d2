#include "plugins/godot/atlas.h"

#include "core/export/tile_files.h"

#include <fmt/format.h>

#include <charconv>
#include <cstring>
#include <numbers>

namespace warren::godot {
namespace {

/// A sheet of up to this many tiles is declared whole, so that a designer can paint with it.
constexpr int mostUnusedTiles = 4'096;
/// The ground's tiles, in the order of `Tile` after `Nothing`.
constexpr std::array groundKinds{"wall", "floor", "pit"};

/// `tile_map_data`: a version, then six little-endian 16-bit numbers for each cell.
class CellBytes {
public:
    explicit CellBytes(std::ptrdiff_t cells) { text_.reserve(static_cast<std::size_t>(cells + 1) * usualCellLength); }

    void add(Point cell, int source, Point tile, int alternative) {
        std::array<char, 12 * sizeof(Spelling)> letters;
        char* end = letters.data();
        for (const int number : {cell.x, cell.y, source, tile.x, tile.y, alternative}) {
            const auto bits = static_cast<std::uint16_t>(number);
            for (const Spelling& byte : {spellings_[bits & 0xffU], spellings_[bits >> 8U]}) {
                std::memcpy(end, byte.letters.data(), byte.letters.size());
                end += byte.length;
            }
        }
        text_.append(letters.data(), static_cast<std::size_t>(end - letters.data()));
    }
    Value finish() && { return {std::move(text_) + ')'}; }

private:
    /// A byte after its comma. A large floor has millions, so each is spelled once.
    struct Spelling {
        std::array<char, 4> letters{','};
        std::uint32_t length = 0;
    };
    static std::array<Spelling, 256> spellEveryByte() {
        std::array<Spelling, 256> all;
        for (unsigned byte = 0; Spelling& spelling : all) {
            char* first = spelling.letters.data();
            spelling.length = static_cast<std::uint32_t>(std::to_chars(first + 1, first + 4, byte++).ptr - first);
        }
        return all;
    }
    static constexpr std::size_t usualCellLength = 36;

    std::array<Spelling, 256> spellings_ = spellEveryByte();
    std::string text_ = "PackedByteArray(0,0";
};

int flipBitsOf(Transform transform) {
    const Flips flips = flipsOf(transform);
    return (flips.horizontal ? 4'096 : 0) + (flips.vertical ? 8'192 : 0) + (flips.diagonal ? 16'384 : 0);
}

} // namespace

Atlas::Atlas(std::vector<SheetFile> sheets, int cellPixels)
    : sheets_(std::move(sheets)), imagePaths_(sheetPaths(sheets_)), cellPixels_(cellPixels), used_(sheets_.size()) {
    for (std::string& path : imagePaths_) {
        path += ".png";
    }
}

Value Atlas::centreOf(Box tiles) const {
    return vectorOf((tiles.left + tiles.width() / 2.0) * cellPixels_, (tiles.top + tiles.height() / 2.0) * cellPixels_);
}

bool Atlas::fillsCell(std::uint16_t sheet) const {
    return sheets_[sheet].tileSize == Size{cellPixels_, cellPixels_} && sheets_[sheet].offset == Point{};
}

std::pair<double, double> Atlas::overhangOf(ArtTile tile) const {
    const SheetFile& sheet = sheets_[tile.sheet];
    const Size size = transformed(sheet.tileSize, tile.transform);
    return {(size.width - cellPixels_) / 2.0 + sheet.offset.x, (cellPixels_ - size.height) / 2.0 + sheet.offset.y};
}

Value Atlas::cellsOf(const Grid<ArtTile>& tiles, Point origin) {
    CellBytes bytes(std::ranges::count(tiles.cells(), false, &ArtTile::empty));
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
            ArtTile tile = tiles[{x, y}];
            if (tile.empty()) {
                continue;
            }
            // A cell's flip bits cannot say where a turned tile of another size hangs, so that gets an alternative.
            const bool usesBits = fillsCell(tile.sheet);
            bytes.add(origin + Point{x, y}, tile.sheet + 1, {tile.column, tile.row},
                      usesBits ? flipBitsOf(tile.transform) : static_cast<int>(tile.transform));
            tile.transform = usesBits ? Transform::Identity : tile.transform;
            if (!usesBits || sheets_[tile.sheet].tileCount() > mostUnusedTiles) {
                used_[tile.sheet].insert(tile);
            }
        }
    }
    return std::move(bytes).finish();
}

Value Atlas::cellsOf(const Grid<Tile>& kinds, Point origin) {
    CellBytes bytes(std::ssize(kinds.cells()) - std::ranges::count(kinds.cells(), Tile::Nothing));
    for (int y = 0; y < kinds.height(); ++y) {
        for (int x = 0; x < kinds.width(); ++x) {
            if (const Tile kind = kinds[{x, y}]; kind != Tile::Nothing) {
                bytes.add(origin + Point{x, y}, 0, {static_cast<int>(kind) - 1, 0}, 0);
            }
        }
    }
    return std::move(bytes).finish();
}

void Atlas::addSprite(SceneText& scene, std::string_view name, std::string_view parent, ArtTile tile,
                      std::pair<double, double> shift) const {
    const SheetFile& sheet = sheets_[tile.sheet];
    scene.beginNode(name, "Sprite2D", parent);
    const auto [right, down] = overhangOf(tile);
    if (const double x = right + shift.first * cellPixels_, y = down + shift.second * cellPixels_; x != 0 || y != 0) {
        scene.set("position", vectorOf(x, y));
    }
    // A sprite has no diagonal flip, but that is a vertical flip and then a quarter turn.
    const Flips flips = flipsOf(tile.transform);
    if (flips.diagonal) {
        scene.set("rotation", std::numbers::pi / 2);
    }
    if (flips.diagonal ? flips.vertical : flips.horizontal) {
        scene.set("flip_h", true);
    }
    if (flips.diagonal ? !flips.horizontal : flips.vertical) {
        scene.set("flip_v", true);
    }
    const Point corner = sheet.cornerOf({tile.column, tile.row});
    scene.set("texture", scene.external("Texture2D", "../" + imagePaths_[tile.sheet]));
    scene.set("region_enabled", true);
    scene.set("region_rect", Value{fmt::format("Rect2({}, {}, {}, {})", corner.x, corner.y, sheet.tileSize.width,
                                               sheet.tileSize.height)});
    scene.set("region_filter_clip_enabled", true);
}

Value Atlas::addSource(SceneText& text, std::uint16_t sheet) const {
    const SheetFile& file = sheets_[sheet];
    std::set<ArtTile> tiles = used_[sheet];
    for (const ArtTile tile : used_[sheet]) {
        tiles.insert({sheet, tile.column, tile.row});
    }
    if (file.tileCount() <= mostUnusedTiles) {
        for (const Point tile : Box::of({file.columns, file.rows}).points()) {
            tiles.insert({sheet, static_cast<std::uint16_t>(tile.x), static_cast<std::uint16_t>(tile.y)});
        }
    }
    Value source = text.beginSubResource("TileSetAtlasSource", fmt::format("sheet_{}", sheet + 1));
    text.set("resource_name", file.name);
    text.set("texture", text.external("Texture2D", imagePaths_[sheet]));
    text.set("margins", Point{file.margin, file.margin});
    text.set("separation", Point{file.spacing, file.spacing});
    text.set("texture_region_size", file.tileSize);
    for (const ArtTile tile : tiles) {
        const auto alternative = static_cast<int>(tile.transform);
        const std::string key = fmt::format("{}:{}/{}", tile.column, tile.row, alternative);
        text.set(key, alternative);
        if (!fillsCell(sheet)) {
            const Flips flips = flipsOf(tile.transform);
            const auto [right, down] = overhangOf(tile);
            text.set(key + "/flip_h", flips.horizontal);
            text.set(key + "/flip_v", flips.vertical);
            text.set(key + "/transpose", flips.diagonal);
            text.set(key + "/texture_origin", Point{static_cast<int>(-right), static_cast<int>(-down)});
        }
    }
    return source;
}

Value Atlas::addGroundSource(SceneText& text) const {
    const Value gradient = text.beginSubResource("Gradient", "clear");
    text.set("colors", Value{"PackedColorArray(0, 0, 0, 0, 0, 0, 0, 0)"});
    const Value texture = text.beginSubResource("GradientTexture2D", "unseen");
    text.set("gradient", gradient);
    text.set("width", cellPixels_ * static_cast<int>(groundKinds.size()));
    text.set("height", cellPixels_);
    Value source = text.beginSubResource("TileSetAtlasSource", "ground");
    text.set("resource_name", "Ground");
    text.set("texture", texture);
    text.set("texture_region_size", Size{cellPixels_, cellPixels_});
    text.set("use_texture_padding", false);
    const Value square{
        fmt::format("PackedVector2Array(-{0}, -{0}, {0}, -{0}, {0}, {0}, -{0}, {0})", cellPixels_ / 2.0)};
    for (const Tile kind : {Tile::Wall, Tile::Floor, Tile::Pit}) {
        const std::size_t column = static_cast<std::size_t>(kind) - 1;
        const std::string key = fmt::format("{}:0/0", column);
        text.set(key, 0);
        if (kind != Tile::Floor) {
            text.set(fmt::format("{}/physics_layer_{}/polygon_0/points", key, kind == Tile::Wall ? 0 : 1), square);
        }
        text.set(key + "/custom_data_0", groundKinds[column]);
    }
    return source;
}

std::vector<ExportedFile> Atlas::files(const Options& options) const {
    constexpr int stringType = 4;
    SceneText text;
    std::vector<ExportedFile> files;
    std::vector<Value> sources{addGroundSource(text)};
    for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
        sources.push_back(addSource(text, static_cast<std::uint16_t>(sheet)));
        files.push_back({imagePaths_[sheet], sheets_[sheet].png});
    }
    text.beginResource();
    text.set("tile_size", Size{cellPixels_, cellPixels_});
    text.set("physics_layer_0/collision_layer", options.wallMask);
    text.set("physics_layer_1/collision_layer", options.pitMask);
    text.set("custom_data_layer_0/name", "kind");
    text.set("custom_data_layer_0/type", stringType);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        text.set(fmt::format("sources/{}", index), sources[index]);
    }
    files.push_back({tileSetPath, text.asResource("TileSet")});
    return files;
}

} // namespace warren::godot
