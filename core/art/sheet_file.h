#pragma once

#include "core/art/art_kit.h"

namespace warren {

/// How many whole tiles an image of so many pixels has along one side.
constexpr int tilesAlong(int pixels, int tile, int margin, int spacing) {
    return std::max((pixels - margin + spacing) / (tile + spacing), 0);
}

/// A tileset as an exporter writes it: a PNG with its colour key made transparent, at the scale of `cellPixels`.
struct SheetFile {
    /// The tileset's id: unique, but the designer's own text.
    std::string name;
    std::string png;
    Size imageSize;
    /// Tiles larger than a cell hang from its bottom-left corner, moved by `offset`, as in Tiled.
    Size tileSize;
    Point offset;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int rows = 0;

    int tileCount() const { return columns * rows; }
    bool holds(ArtTile tile) const { return tile.column < columns && tile.row < rows; }
    /// Row by row from 0, as Tiled and LDtk count.
    int numberOf(ArtTile tile) const { return tile.row * columns + tile.column; }
    /// A tile's top-left pixel.
    Point cornerOf(Point tile) const {
        return {margin + tile.x * (tileSize.width + spacing), margin + tile.y * (tileSize.height + spacing)};
    }
};

} // namespace warren
