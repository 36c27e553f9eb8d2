#pragma once

#include "core/art/sheet_file.h"

#include <QImage>

/// Tilesets as pixels. Nothing here needs an application object or a display.
namespace warren {

struct Sheet {
    /// Its `png` is left empty; `sheetFiles` fills it.
    SheetFile file;
    /// Null if it could not be loaded, and `fault` then says why in a sentence.
    QImage image;
    std::string fault;

    QRect rectOf(Point tile) const;
};

/// How the image divides into tiles, from its header alone. It has no `image`.
Sheet measuredSheet(const Tileset& tileset);
bool needsScaling(const Tileset& tileset, int cellPixels);
/// Scaled so that its grid is `cellPixels` across, or as it is for none.
Sheet loadSheet(const Tileset& tileset, std::optional<int> cellPixels = {});

struct Sheets {
    int cellPixels = 16;
    /// In the order of `ArtKit::tilesets`, and then any sheet of keys.
    std::vector<Sheet> all;
};

Sheets loadSheets(const ArtKit& kit);

} // namespace warren
