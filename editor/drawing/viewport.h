#pragma once

#include "core/geometry/box.h"

#include <QRectF>

namespace warren {

/// Tile (x, y) covers the square from (x, y) to (x + 1, y + 1).
inline QRectF areaOf(Box tiles) {
    return QRectF(tiles.left, tiles.top, tiles.width(), tiles.height());
}

inline QRectF grown(const QRectF& area, double by) {
    return area.adjusted(-by, -by, by, by);
}

inline QRectF squareAround(QPointF centre, double side) {
    return grown({centre, QSizeF(0, 0)}, side / 2);
}

/// Where tiles land on a painter, whose own units are pixels.
struct Viewport {
    /// What needs painting.
    QRectF pixels;
    /// The top-left corner of tile (0, 0).
    QPointF origin;
    /// Pixels a tile.
    double scale = 1;
    /// The lines between floor tiles, where tiles are large enough.
    bool showsGrid = true;

    /// Shows `tiles` as large as they fit in the middle of `area`.
    static Viewport fitting(const QRectF& tiles, const QRectF& area) {
        const double scale = std::min(area.width() / tiles.width(), area.height() / tiles.height());
        return {area, area.center() - tiles.center() * scale, scale};
    }

    QRectF toPixels(const QRectF& tiles) const {
        return {origin.x() + tiles.x() * scale, origin.y() + tiles.y() * scale, tiles.width() * scale,
                tiles.height() * scale};
    }
    QRectF toPixels(Box tiles) const { return toPixels(areaOf(tiles)); }
    QPointF middleOf(Box tiles) const { return toPixels(tiles).center(); }
    QPointF middleOf(Point tile) const { return middleOf(Box::at(tile)); }

    Box visibleTiles() const {
        const QRect tiles = QRectF((pixels.topLeft() - origin) / scale, pixels.size() / scale).toAlignedRect();
        return {tiles.left(), tiles.top(), tiles.right(), tiles.bottom()};
    }
};

} // namespace warren
