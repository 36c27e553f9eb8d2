#include "editor/pixels/sheets.h"

#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/pixels/sheet_cache.h"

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

} // namespace

QRect Sheet::rectOf(Point tile) const {
    const Point corner = file.cornerOf(tile);
    return {corner.x, corner.y, file.tileSize.width, file.tileSize.height};
}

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
    sheet.file.imageSize = {size.width(), size.height()};
    sheet.file.columns = tilesAlong(size.width(), tileset.tileWidth, tileset.margin, tileset.spacing);
    sheet.file.rows = tilesAlong(size.height(), tileset.tileHeight, tileset.margin, tileset.spacing);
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

bool needsScaling(const Tileset& tileset, int cellPixels) {
    return tileset.grid() != Size{cellPixels, cellPixels};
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

Sheets loadSheets(const ArtKit& kit) {
    return SheetCache().sheetsOf(kit);
}

} // namespace warren
