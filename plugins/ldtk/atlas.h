#pragma once

#include "core/art/sheet_file.h"

#include <QImage>

#include <map>

namespace warren::ldtk {

/// LDtk cannot turn a tile, draw one larger than its cell, or mix tilesets in a layer. Such tiles are copied into this
/// one sheet, ready turned and cut into cells.
class Atlas {
public:
    static constexpr int columns = 32;

    struct Piece {
        /// From the cell that holds the tile.
        Point step;
        int number = 0;
    };

    /// The sheets must outlive it.
    Atlas(const std::vector<SheetFile>& sheets, int cellPixels);

    /// Whether LDtk can take the tile straight from its own sheet.
    bool isNeedless(ArtTile tile) const;
    const std::vector<Piece>& piecesOf(ArtTile tile);
    /// The whole tile within one cell, for an entity.
    int iconOf(ArtTile tile);

    /// With the tiles added so far.
    SheetFile file() const;

private:
    QImage imageOf(ArtTile tile);
    int add(const QImage& cell);

    const std::vector<SheetFile>& sheets_;
    int side_;
    std::vector<QImage> decoded_;
    std::vector<QImage> cells_;
    std::map<ArtTile, std::vector<Piece>> pieces_;
    std::map<ArtTile, int> icons_;
};

} // namespace warren::ldtk
