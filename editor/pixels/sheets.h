#pragma once

#include "core/art/sheet_file.h"
#include "core/problems/problem.h"

#include <QImage>
#include <tl/expected.hpp>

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

/// Scaled so that its grid is `cellPixels` across, or as it is for none.
Sheet loadSheet(const Tileset& tileset, std::optional<int> cellPixels = {});

/// Lightly compressed, for speed, and the same on any screen.
std::string pngOf(QImage image);
/// Likewise the same on any screen. Empty if Qt's JPEG plugin is missing.
std::string jpegOf(QImage image);

struct Sheets {
    int cellPixels = 16;
    /// In the order of `ArtKit::tilesets`, and then any sheet of keys.
    std::vector<Sheet> all;
};

Sheets loadSheets(const ArtKit& kit);

/// What an exporter needs, in the order of `Sheets::all`, or the first of `imageProblems` for a tileset in use.
tl::expected<std::vector<SheetFile>, std::string> sheetFiles(const Project& project, const ArtKit& kit);

/// Warnings for images that cannot be read and tiles that lie outside their image. It reads only the images' headers.
Problems imageProblems(const Project& project);

} // namespace warren
