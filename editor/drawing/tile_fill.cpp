#include "editor/drawing/tile_fill.h"

#include <QPaintEngine>
#include <QPainter>

namespace warren {

TileFill::TileFill(QPainter& painter, const Viewport& viewport, double outset)
    : painter_(painter), viewport_(viewport), outset_(outset),
      isRaster_(painter.paintEngine()->type() == QPaintEngine::Raster),
      wasSmooth_(painter.testRenderHint(QPainter::Antialiasing)) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Off the half pixels, so that rounding error never sends the two sides of a shared edge different ways.
    if (isRaster_) {
        viewport_.origin += QPointF(0.0013, 0.0013);
    }
}

TileFill::~TileFill() {
    for (auto& [colour, path] : paths_) {
        path.setFillRule(Qt::WindingFill);
        painter_.fillPath(path, QColor::fromRgba(colour));
    }
    painter_.setRenderHint(QPainter::Antialiasing, wasSmooth_);
}

void TileFill::add(std::span<const QRectF> areas, Point offset, const QColor& colour) {
    const double scale = viewport_.scale;
    const double left = viewport_.origin.x() + offset.x * scale - outset_;
    const double top = viewport_.origin.y() + offset.y * scale - outset_;
    for (const QRectF& area : areas) {
        QRectF pixels(left + area.x() * scale, top + area.y() * scale, area.width() * scale + 2 * outset_,
                      area.height() * scale + 2 * outset_);
        if (pixels.width() == 0) {
            pixels.adjust(-0.5, 0, 0.5, 0);
        } else if (pixels.height() == 0) {
            pixels.adjust(0, -0.5, 0, 0.5);
        }
        if (isRaster_) {
            painter_.fillRect(pixels, colour);
        } else {
            paths_[colour.rgba()].addRect(pixels);
        }
    }
}

} // namespace warren
