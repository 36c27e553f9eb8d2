#include "core/io/art_text.h"

#include "core/model/limits.h"

#include <fmt/format.h>

#include <charconv>
#include <set>
#include <sstream>

namespace warren {
namespace {

std::string wordOf(const ArtCell& cell, const std::vector<TilesetId>& tilesets) {
    if (cell.empty()) {
        return ".";
    }
    const auto tileset = std::ranges::find(tilesets, cell.tileset) - tilesets.begin();
    const Flips flips = flipsOf(cell.transform);
    return fmt::format("{}{},{}{}{}{}", tileset > 0 ? fmt::format("{}:", tileset) : "", cell.tile.x, cell.tile.y,
                       flips.diagonal ? "d" : "", flips.horizontal ? "h" : "", flips.vertical ? "v" : "");
}

std::optional<ArtCell> cellOf(std::string_view word, const std::vector<TilesetId>& tilesets) {
    const auto take = [&](char letter) {
        const bool isNext = word.starts_with(letter);
        word.remove_prefix(isNext ? 1 : 0);
        return isNext;
    };
    const auto takeNumber = [&](int& number) {
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        word.remove_prefix(static_cast<std::size_t>(end - word.data()));
        return error == std::errc{} && number >= 0 && number < limits::sheetSide;
    };
    if (word == ".") {
        return ArtCell{};
    }
    int tileset = 0;
    Point tile;
    const bool hasTileset = !word.contains(':') || (takeNumber(tileset) && take(':'));
    if (!hasTileset || tileset >= std::ssize(tilesets) || !takeNumber(tile.x) || !take(',') || !takeNumber(tile.y)) {
        return std::nullopt;
    }
    Flips flips;
    flips.diagonal = take('d');
    flips.horizontal = take('h');
    flips.vertical = take('v');
    const TilesetId& id = tilesets[static_cast<std::size_t>(tileset)];
    return word.empty() && !id.empty() ? std::optional(ArtCell{id, tile, transformOf(flips)}) : std::nullopt;
}

} // namespace

ArtLayerText textOf(const ArtLayer& layer) {
    // Sorted, so that painting one cell renumbers no other unless it brings a new tileset.
    std::set<TilesetId> used;
    for (const ArtCell& cell : layer.cells.cells()) {
        used.insert(cell.tileset);
    }
    used.erase(TilesetId());
    ArtLayerText text{layer.name, layer.role, layer.opacity, {used.begin(), used.end()}, {}, layer.unknown};
    for (int y = 0; y < layer.cells.height(); ++y) {
        std::string& row = text.rows.emplace_back();
        for (int x = 0; x < layer.cells.width(); ++x) {
            row.append(x > 0 ? " " : "").append(wordOf(layer.cells[{x, y}], text.tilesets));
        }
    }
    return text;
}

std::expected<ArtLayer, ArtRowFault> layerOf(const ArtLayerText& text) {
    std::vector<std::vector<ArtCell>> rows(text.rows.size());
    std::size_t width = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::istringstream words(text.rows[y]);
        for (std::string word; words >> word;) {
            auto cell = cellOf(word, text.tilesets);
            if (!cell) {
                return std::unexpected(ArtRowFault{y, fmt::format("cell {} of this row is not '.' or a tile of one of "
                                                                  "the layer's tilesets, such as 3,4 or 1:3,4h",
                                                                  rows[y].size() + 1)});
            }
            if (rows[y].size() == limits::templateSide) {
                return std::unexpected(
                    ArtRowFault{y, fmt::format("is wider than the limit of {}", limits::templateSide)});
            }
            rows[y].push_back(std::move(*cell));
        }
        width = std::max(width, rows[y].size());
    }
    const Size size{static_cast<int>(width), static_cast<int>(rows.size())};
    ArtLayer layer{text.name, text.role, text.opacity, Grid<ArtCell>(size), text.unknown};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            layer.cells[{static_cast<int>(x), static_cast<int>(y)}] = std::move(rows[y][x]);
        }
    }
    return layer;
}

} // namespace warren
