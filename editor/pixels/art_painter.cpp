#include "editor/pixels/art_painter.h"

#include <QPainter>

namespace warren {
namespace {

QImage missingTile(int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(0x50, 0x10, 0x48));
    QPainter painter(&image);
    painter.setPen(QColor(0xff, 0x50, 0xd0));
    painter.drawLine(0, 0, side - 1, side - 1);
    painter.drawLine(0, side - 1, side - 1, 0);
    return image;
}

} // namespace

QImage turnedImage(const QImage& image, Transform transform) {
    const Flips flips = flipsOf(transform);
    const QImage swapped = flips.diagonal ? image.transformed(QTransform().rotate(90)).mirrored(true, false) : image;
    return swapped.mirrored(flips.horizontal, flips.vertical);
}

int ArtPainter::overhang() const {
    int pixels = 0;
    for (const Sheet& sheet : sheets_.all) {
        const SheetFile& file = sheet.file;
        const int shift = std::max(std::abs(file.offset.x), std::abs(file.offset.y));
        pixels = std::max(pixels,
                          std::max({file.tileSize.width, file.tileSize.height, cellPixels()}) - cellPixels() + shift);
    }
    return (pixels + cellPixels() - 1) / cellPixels();
}

const QImage& ArtPainter::imageOf(ArtTile tile) {
    QImage& image = cut_[tile];
    if (image.isNull()) {
        const Sheet* sheet = tile.sheet < sheets_.all.size() ? &sheets_.all[tile.sheet] : nullptr;
        if (sheet == nullptr || sheet->image.isNull() || !sheet->file.holds(tile)) {
            image = missingTile(cellPixels());
        } else {
            image = turnedImage(sheet->image.copy(sheet->rectOf({tile.column, tile.row})), tile.transform)
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
    }
    return image;
}

void ArtPainter::paintTile(QPainter& painter, ArtTile tile, Point cell) {
    if (tile.empty()) {
        return;
    }
    const QImage& image = imageOf(tile);
    const Point offset = tile.sheet < sheets_.all.size() ? sheets_.all[tile.sheet].file.offset : Point{};
    const Point bottomLeft = Point{cell.x, cell.y + 1} * cellPixels() + offset;
    painter.drawImage(bottomLeft.x, bottomLeft.y - image.height(), image);
}

void ArtPainter::paintLayer(QPainter& painter, const TileLayer& layer) {
    painter.setOpacity(layer.opacity);
    for (int y = 0; y < layer.tiles.height(); ++y) {
        for (int x = 0; x < layer.tiles.width(); ++x) {
            paintTile(painter, layer.tiles[{x, y}], {x, y});
        }
    }
    painter.setOpacity(1);
}

QImage ArtPainter::paint(const FloorArt& art, std::span<const Sprite> sprites) {
    // Tiled's rasteriser blends in this format, which rounds differently from the premultiplied one.
    QImage image(QSize(art.kinds.width(), art.kinds.height()) * cellPixels(), QImage::Format_ARGB32);
    if (image.isNull()) {
        return image;
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const auto above = std::ranges::find_if(art.layers, &TileLayer::isAbove);
    std::for_each(art.layers.begin(), above, [&](const TileLayer& layer) { paintLayer(painter, layer); });
    for (const Sprite& sprite : sprites) {
        if (art.bounds.contains(sprite.at)) {
            paintTile(painter, sprite.tile, sprite.at - art.bounds.topLeft());
        }
    }
    std::for_each(above, art.layers.end(), [&](const TileLayer& layer) { paintLayer(painter, layer); });
    painter.end();
    return image;
}

} // namespace warren
