#pragma once

#include "editor/drawing/viewport.h"

#include <QColor>
#include <QPainterPath>

#include <map>
#include <span>

class QPainter;

namespace warren {

/// Fills many rectangles of tiles so that no seam shows between them: snapped to pixels on a raster, and as one path
/// for each colour in a vector picture. They are all painted by the time that it is destroyed, in no set order.
class TileFill {
public:
    /// Each rectangle is grown by `outset` pixels. One that still has no thickness is a line of one pixel.
    TileFill(QPainter& painter, const Viewport& viewport, double outset = 0);
    TileFill(const TileFill&) = delete;
    TileFill& operator=(const TileFill&) = delete;
    ~TileFill();

    void add(const QRectF& tiles, const QColor& colour) { add({&tiles, 1}, Point{}, colour); }
    void add(std::span<const QRectF> areas, Point offset, const QColor& colour);

private:
    QPainter& painter_;
    Viewport viewport_;
    double outset_;
    bool isRaster_;
    bool wasSmooth_;
    std::map<QRgb, QPainterPath> paths_;
};

} // namespace warren
