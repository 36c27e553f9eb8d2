#include "editor/pixels/key_sheet.h"

#include <QPainter>

namespace warren {
namespace {

/// Keeps its light and shade, with its usual brightness as the colour itself.
QImage dyed(QImage tile, Colour colour) {
    constexpr int darkestBody = 40;
    const std::vector<Point> pixels = Box::of({tile.width(), tile.height()}).points();
    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (const Point at : pixels) {
        if (const QRgb pixel = tile.pixel(at.x, at.y); qAlpha(pixel) > 127 && qGray(pixel) > darkestBody) {
            sum += qGray(pixel);
            ++count;
        }
    }
    const int usual = count > 0 ? std::min(static_cast<int>(sum / count), 254) : darkestBody;
    for (const Point at : pixels) {
        const QRgb pixel = tile.pixel(at.x, at.y);
        const int grey = qGray(pixel);
        const auto shaded = [&](int full) {
            return grey <= usual ? full * grey / usual : full + (255 - full) * (grey - usual) / (255 - usual) / 2;
        };
        tile.setPixel(at.x, at.y, qRgba(shaded(colour.red), shaded(colour.green), shaded(colour.blue), qAlpha(pixel)));
    }
    return tile;
}

/// In rows of five from the top of the cell.
void paintPips(QPainter& painter, QPoint corner, int pips, int cellPixels) {
    constexpr int perRow = 5;
    const int unit = std::max(1, cellPixels / 16);
    for (int pip = 0; pip < pips; ++pip) {
        const QPoint at = corner + QPoint(pip % perRow, pip / perRow) * 3 * unit;
        painter.fillRect(QRect(at, QSize(4, 4) * unit), Qt::black);
        painter.fillRect(QRect(at + QPoint(unit, unit), QSize(2, 2) * unit), Qt::white);
    }
}

/// The pixels that a sheet's tiles cover, from the bottom-left corner of their cell.
QRect reachOf(const SheetFile& file) {
    return {file.offset.x, file.offset.y - file.tileSize.height, file.tileSize.width, file.tileSize.height};
}

} // namespace

void addKeySheet(const ArtKit& kit, std::vector<Sheet>& sheets) {
    const std::vector<KeyedTile>& tiles = kit.keyedTiles();
    if (tiles.empty()) {
        return;
    }
    QRect reach;
    for (const KeyedTile& tile : tiles) {
        reach |= reachOf(sheets[tile.plain.sheet].file);
    }
    const auto count = static_cast<int>(tiles.size());
    const int columns = std::min(count, ArtKit::keyColumns);
    const int rows = (count + columns - 1) / columns;
    Sheet keys{{.name = kit.keySheetName(),
                .imageSize = {columns * reach.width(), rows * reach.height()},
                .tileSize = {reach.width(), reach.height()},
                .offset = {reach.left(), reach.bottom() + 1},
                .columns = columns,
                .rows = rows}};
    keys.image = QImage(keys.file.imageSize.width, keys.file.imageSize.height, QImage::Format_ARGB32);
    keys.image.fill(Qt::transparent);
    QPainter painter(&keys.image);
    for (int number = 0; const auto& [plain, mark] : tiles) {
        const QRect target = keys.rectOf({number % columns, number / columns});
        ++number;
        const Sheet& source = sheets[plain.sheet];
        if (!source.image.isNull() && source.file.holds(plain)) {
            const QPoint corner = target.topLeft() + reachOf(source.file).topLeft() - reach.topLeft();
            painter.setClipRect(target);
            painter.drawImage(corner, dyed(source.image.copy(source.rectOf({plain.column, plain.row})), mark.colour));
            paintPips(painter, corner, mark.pips, kit.cellPixels());
        }
    }
    painter.end();
    sheets.push_back(std::move(keys));
}

} // namespace warren
