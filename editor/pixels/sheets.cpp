#include "editor/pixels/sheets.h"

#include "core/art/art_faults.h"
#include "core/art/built_in.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/pixels/key_sheet.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace warren {
namespace {

/// As many as Qt will decode.
constexpr qint64 mostImagePixels = qint64{8'192} * 4'096;
/// Once scaled.
constexpr qint64 mostSheetPixels = qint64{8'192} * 8'192;

std::string imageFault(const Tileset& tileset, const std::string& cause) {
    return fmt::format("The image of tileset {} {}: {}", tileset.id, cause,
                       QDir::toNativeSeparators(QString::fromStdString(tileset.image)).toStdString());
}

/// How the image divides into tiles, from its header alone.
Sheet measuredSheet(const Tileset& tileset) {
    const QString path = QString::fromStdString(tileset.image);
    Sheet sheet{{.name = tileset.id.text(),
                 .tileSize = {tileset.tileWidth, tileset.tileHeight},
                 .offset = tileset.offset,
                 .margin = tileset.margin,
                 .spacing = tileset.spacing}};
    if (!QFileInfo(path).isFile()) {
        sheet.fault = imageFault(tileset, "is missing");
        return sheet;
    }
    const QSize size = QImageReader(path).size();
    const auto tilesIn = [&](int pixels, int tile) {
        return std::max(0, (pixels - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
    };
    sheet.file.imageSize = {size.width(), size.height()};
    sheet.file.columns = tilesIn(size.width(), tileset.tileWidth);
    sheet.file.rows = tilesIn(size.height(), tileset.tileHeight);
    if (size.isEmpty()) {
        sheet.fault = imageFault(tileset, "is not a picture that can be read");
    } else if (std::max(size.width(), size.height()) > limits::sheetSide) {
        sheet.fault = imageFault(tileset, fmt::format("is over the limit of {} pixels a side", limits::sheetSide));
    } else if (sheet.file.tileCount() == 0) {
        sheet.fault =
            imageFault(tileset, fmt::format("is {} by {} pixels, too small for one tile", size.width(), size.height()));
    }
    return sheet;
}

void clearColour(QImage& image, Colour key) {
    const QRgb cleared = qRgb(key.red, key.green, key.blue);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), cleared, QRgb{0});
    }
}

/// Tile by tile, so that none bleeds into the next at a scale that is not whole.
Sheet scaledSheet(const Sheet& sheet, const Tileset& tileset, int cellPixels) {
    const Size grid = tileset.grid();
    const auto scale = [&](int length, int cell) { return static_cast<int>(qint64{length} * cellPixels / cell); };
    Sheet scaled{sheet.file};
    SheetFile& file = scaled.file;
    file.tileSize = {std::max(1, scale(tileset.tileWidth, grid.width)),
                     std::max(1, scale(tileset.tileHeight, grid.height))};
    file.offset = {scale(tileset.offset.x, grid.width), scale(tileset.offset.y, grid.height)};
    file.margin = 0;
    file.spacing = 0;
    if (qint64{file.tileSize.width} * file.tileSize.height > mostSheetPixels / file.tileCount()) {
        scaled.fault = imageFault(tileset, fmt::format("would be too large at {} pixels a cell", cellPixels));
        return scaled;
    }
    file.imageSize = {file.columns * file.tileSize.width, file.rows * file.tileSize.height};
    scaled.image = QImage(file.imageSize.width, file.imageSize.height, QImage::Format_ARGB32);
    QPainter painter(&scaled.image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const auto mode = cellPixels < grid.width ? Qt::SmoothTransformation : Qt::FastTransformation;
    for (const Point tile : Box::of({file.columns, file.rows}).points()) {
        const QRect target = scaled.rectOf(tile);
        painter.drawImage(target.topLeft(),
                          sheet.image.copy(sheet.rectOf(tile)).scaled(target.size(), Qt::IgnoreAspectRatio, mode));
    }
    painter.end();
    return scaled;
}

bool needsScaling(const Tileset& tileset, int cellPixels) {
    return tileset.grid() != Size{cellPixels, cellPixels};
}

/// The file itself where that will do, since encoding takes far longer than the rest of an export.
Sheet sheetWithPng(const Tileset& tileset, int cellPixels, bool needsPixels) {
    QFile source(QString::fromStdString(tileset.image));
    const bool isReady = !tileset.colourKey && !needsScaling(tileset, cellPixels) &&
                         QImageReader::imageFormat(source.fileName()) == "png";
    Sheet sheet = isReady && !needsPixels ? measuredSheet(tileset) : loadSheet(tileset, cellPixels);
    if (sheet.fault.empty()) {
        sheet.file.png =
            isReady && source.open(QIODevice::ReadOnly) ? source.readAll().toStdString() : pngOf(sheet.image);
    }
    return sheet;
}

void addImageProblems(const Tileset& tileset, const std::vector<TilesetUse>& uses, Problems& problems) {
    const Sheet sheet = measuredSheet(tileset);
    if (!sheet.fault.empty()) {
        problems.push_back({"unreadable_image", Severity::Warning, sheet.fault, {Subject::of(tileset.id)}});
        return;
    }
    for (const TilesetUse& use : uses) {
        if (!Box::of({sheet.file.columns, sheet.file.rows}).contains(use.tiles)) {
            problems.push_back(
                {"tile_outside_image",
                 Severity::Warning,
                 fmt::format(
                     "'{}' uses tiles that lie outside the image of tileset {}, which has {} columns and {} rows.",
                     use.user.id, tileset.id, sheet.file.columns, sheet.file.rows),
                 {use.user, Subject::of(tileset.id)}});
        }
    }
}

std::string encoded(QImage image, const char* format, int quality) {
    // A new image takes its resolution from the screen, if there is one.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data().toStdString();
}

} // namespace

QRect Sheet::rectOf(Point tile) const {
    const Point corner = file.cornerOf(tile);
    return {corner.x, corner.y, file.tileSize.width, file.tileSize.height};
}

Sheet loadSheet(const Tileset& tileset, std::optional<int> cellPixels) {
    Sheet sheet = measuredSheet(tileset);
    if (!sheet.fault.empty()) {
        return sheet;
    }
    if (qint64{sheet.file.imageSize.width} * sheet.file.imageSize.height > mostImagePixels) {
        sheet.fault = imageFault(tileset, fmt::format("is over the limit of {} pixels in all", mostImagePixels));
        return sheet;
    }
    sheet.image = QImage(QString::fromStdString(tileset.image)).convertToFormat(QImage::Format_ARGB32);
    if (sheet.image.isNull()) {
        sheet.fault = imageFault(tileset, "is damaged or too large to read");
        return sheet;
    }
    // A file named like "tiles@2x.png" would otherwise be drawn at half size.
    sheet.image.setDevicePixelRatio(1);
    if (tileset.colourKey) {
        clearColour(sheet.image, *tileset.colourKey);
    }
    return cellPixels && needsScaling(tileset, *cellPixels) ? scaledSheet(sheet, tileset, *cellPixels) : sheet;
}

std::string pngOf(QImage image) {
    constexpr int lightCompression = 85;
    return encoded(std::move(image), "png", lightCompression);
}

std::string jpegOf(QImage image) {
    constexpr int quality = 90;
    return encoded(std::move(image), "jpg", quality);
}

Sheets loadSheets(const ArtKit& kit) {
    Sheets sheets{kit.cellPixels()};
    for (const Tileset& tileset : kit.tilesets()) {
        sheets.all.push_back(loadSheet(tileset, kit.cellPixels()));
    }
    addKeySheet(kit, sheets.all);
    return sheets;
}

tl::expected<std::vector<SheetFile>, std::string> sheetFiles(const Project& project, const ArtKit& kit) {
    Problems problems = artFaults(project);
    std::erase_if(problems, [](const Problem& problem) { return problem.code != "unknown_tileset"; });
    for (const auto& [id, uses] : tilesetUses(project)) {
        if (const Tileset* tileset = findTileset(project, id)) {
            addImageProblems(*tileset, uses, problems);
        }
    }
    if (!problems.empty()) {
        return tl::unexpected(problems.front().message);
    }
    std::vector<Sheet> sheets;
    for (const Tileset& tileset : kit.tilesets()) {
        // A designer's image is always decoded, since it may be damaged.
        sheets.push_back(
            sheetWithPng(tileset, kit.cellPixels(), tileset != builtInTileset() || !kit.keyedTiles().empty()));
        if (!sheets.back().fault.empty()) {
            return tl::unexpected(sheets.back().fault);
        }
    }
    addKeySheet(kit, sheets);
    std::vector<SheetFile> files;
    for (Sheet& sheet : sheets) {
        if (sheet.file.png.empty()) {
            sheet.file.png = pngOf(sheet.image);
        }
        files.push_back(std::move(sheet.file));
    }
    return files;
}

Problems imageProblems(const Project& project) {
    Problems problems;
    auto uses = tilesetUses(project);
    for (const Tileset& tileset : project.tilesets) {
        addImageProblems(tileset, uses[tileset.id], problems);
    }
    if (const TilesetId& id = builtInTileset().id; uses.contains(id) && !indexOf(project.tilesets, id)) {
        addImageProblems(builtInTileset(), uses[id], problems);
    }
    return problems;
}

} // namespace warren
