#include "plugins/ldtk/atlas.h"

#include "editor/pixels/art_painter.h"
#include "editor/pixels/image_encoding.h"

#include <QPainter>

namespace warren::ldtk {

Atlas::Atlas(const std::vector<SheetFile>& sheets, int cellPixels)
    : sheets_(sheets), side_(cellPixels), decoded_(sheets.size()) {}

bool Atlas::isNeedless(ArtTile tile) const {
    const SheetFile& sheet = sheets_[tile.sheet];
    // With a margin or spacing, LDtk and Tiled can count a sheet's columns differently.
    return !flipsOf(tile.transform).diagonal && sheet.offset == Point{} && sheet.tileSize == Size{side_, side_} &&
           sheet.margin == 0 && sheet.spacing == 0 && sheet.imageSize.width == sheet.columns * side_;
}

QImage Atlas::imageOf(ArtTile tile) {
    const SheetFile& sheet = sheets_[tile.sheet];
    QImage& whole = decoded_[tile.sheet];
    if (whole.isNull()) {
        whole = QImage::fromData(QByteArrayView(sheet.png), "png").convertToFormat(QImage::Format_ARGB32);
    }
    const Point corner = sheet.cornerOf({tile.column, tile.row});
    return turnedImage(whole.copy(corner.x, corner.y, sheet.tileSize.width, sheet.tileSize.height), tile.transform);
}

int Atlas::add(const QImage& cell) {
    cells_.push_back(cell);
    return static_cast<int>(cells_.size()) - 1;
}

const std::vector<Atlas::Piece>& Atlas::piecesOf(ArtTile tile) {
    const auto [entry, isNew] = pieces_.try_emplace(tile);
    if (isNew) {
        const QImage image = imageOf(tile);
        const Point first = sheets_[tile.sheet].offset + Point{0, side_ - image.height()};
        const auto cellOf = [&](int pixel) { return (pixel < 0 ? pixel - side_ + 1 : pixel) / side_; };
        const Box covered{cellOf(first.x), cellOf(first.y), cellOf(first.x + image.width() - 1),
                          cellOf(first.y + image.height() - 1)};
        for (const Point step : covered.points()) {
            const Point from = step * side_ - first;
            entry->second.push_back({step, add(image.copy(from.x, from.y, side_, side_))});
        }
    }
    return entry->second;
}

int Atlas::iconOf(ArtTile tile) {
    const auto [entry, isNew] = icons_.try_emplace(tile);
    if (isNew) {
        entry->second = add(imageOf(tile).scaled(side_, side_, Qt::KeepAspectRatio));
    }
    return entry->second;
}

SheetFile Atlas::file() const {
    const int rows = std::max(1, (static_cast<int>(cells_.size()) + columns - 1) / columns);
    SheetFile sheet{.name = "atlas",
                    .imageSize = {columns * side_, rows * side_},
                    .tileSize = {side_, side_},
                    .columns = columns,
                    .rows = rows};
    QImage image(sheet.imageSize.width, sheet.imageSize.height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    int number = 0;
    for (const QImage& cell : cells_) {
        painter.drawImage(number % columns * side_, number / columns * side_, cell);
        ++number;
    }
    painter.end();
    sheet.png = pngOf(image);
    return sheet;
}

} // namespace warren::ldtk
