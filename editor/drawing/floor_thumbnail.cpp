#include "editor/drawing/floor_thumbnail.h"

#include "editor/drawing/viewport.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

/// From the pixel in the middle of the first tile to that of the last, so that a shared wall is one line.
QRect pixelsThrough(const Viewport& viewport, Box tiles) {
    const QRectF area = viewport.toPixels(grown(areaOf(tiles), -0.5));
    const auto pixelAt = [](QPointF at) {
        return QPoint(static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y())));
    };
    return {pixelAt(area.topLeft()), pixelAt(area.bottomRight())};
}

void paintOutlines(QPainter& painter, const Viewport& viewport, const Catalogue& catalogue, const FloorLayout& floor,
                   const MapPalette& palette) {
    const auto fill = [&](const PlacedRoom& room, Box asDrawn, const QColor& colour) {
        const Box tiles = transformed(asDrawn, room.transform, catalogue.shapes[room.templateIndex].size) + room.origin;
        painter.fillRect(pixelsThrough(viewport, tiles), colour);
    };
    for (const PlacedRoom& room : floor.rooms) {
        const RoomRole role = room.isCorridor ? RoomRole::None : floor.graph->rooms[room.source].role;
        const QColor& colour = role == RoomRole::Start  ? palette.start
                               : role == RoomRole::Goal ? palette.goal
                               : room.isCorridor        ? palette.corridor
                                                        : palette.floor;
        for (const Box box : catalogue.shapes[room.templateIndex].outline.solid) {
            fill(room, box, colour);
        }
    }
    for (const PlacedRoom& room : floor.rooms) {
        for (const Side& side : catalogue.shapes[room.templateIndex].outline.sides) {
            fill(room, side.tiles, palette.wall);
        }
    }
    // Any smaller, and doors would be all that showed.
    if (viewport.scale >= 1) {
        for (const PlacedDoor& door : floor.doors) {
            painter.fillRect(pixelsThrough(viewport, door.tiles).adjusted(0, 0, 1, 1), palette.door);
        }
    }
}

} // namespace

QImage floorThumbnail(const Layout& layout, const MapPalette& palette, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const auto count = static_cast<int>(layout.floors.size());
    const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
    const QSize cell(image.width() / columns, image.height() / std::max(1, (count + columns - 1) / columns));
    QPainter painter(&image);
    for (int index = 0; const FloorLayout& floor : layout.floors) {
        const QRectF area(QPoint(index % columns * cell.width(), index / columns * cell.height()), cell);
        if (const Box bounds = boundsOf(*layout.catalogue, floor); !bounds.empty()) {
            paintOutlines(painter, Viewport::fitting(areaOf(bounds), grown(area, -1)), *layout.catalogue, floor,
                          palette);
        }
        ++index;
    }
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace warren
