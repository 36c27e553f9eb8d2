#include "editor/drawing/socket_symbols.h"

#include "editor/drawing/map_palette.h"

#include <QPainter>

namespace warren {
namespace {

QPolygonF starCorners() {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << QLineF::fromPolar(corner % 2 == 0 ? 0.52 : 0.23, 90 + 36 * corner).p2() + QPointF(0, 0.04);
    }
    return corners;
}

QPolygonF crossCorners() {
    QPolygonF corners;
    for (int arm = 0; arm < 4; ++arm) {
        corners << QTransform().rotate(90 * arm).map(QPolygonF({{-0.16, -0.48}, {0.16, -0.48}, {0.16, -0.16}}));
    }
    return corners;
}

void addMoon(QPainterPath& path) {
    path.moveTo(0.14, -0.48);
    path.cubicTo(-0.62, -0.5, -0.66, 0.46, 0.02, 0.48);
    path.quadTo(0.3, 0.48, 0.46, 0.24);
    path.cubicTo(-0.08, 0.34, -0.24, -0.2, 0.14, -0.48);
}

void addSkull(QPainterPath& path) {
    path.moveTo(-0.27, 0.24);
    path.cubicTo(-0.62, 0.08, -0.54, -0.5, 0, -0.5);
    path.cubicTo(0.54, -0.5, 0.62, 0.08, 0.27, 0.24);
    for (const double tooth : {0.27, 0.07, -0.13}) {
        path.lineTo(tooth, tooth > 0.2 ? 0.24 : 0.34);
        path.lineTo(tooth, 0.5);
        path.lineTo(tooth - 0.14, 0.5);
        path.lineTo(tooth - 0.14, 0.34);
    }
    path.closeSubpath();
    path.addEllipse(QPointF(-0.19, -0.07), 0.135, 0.135);
    path.addEllipse(QPointF(0.19, -0.07), 0.135, 0.135);
    path.addPolygon(QPolygonF({{0, 0.07}, {0.07, 0.22}, {-0.07, 0.22}}));
}

QPainterPath socketSymbolPath(SocketSymbol symbol) {
    QPainterPath path;
    switch (symbol) {
    case SocketSymbol::Circle:
        path.addEllipse(QPointF(), 0.42, 0.42);
        break;
    case SocketSymbol::Triangle:
        path.addPolygon(QPolygonF({{0, -0.46}, {0.5, 0.4}, {-0.5, 0.4}}));
        break;
    case SocketSymbol::Square:
        path.addRect(-0.37, -0.37, 0.74, 0.74);
        break;
    case SocketSymbol::Diamond:
        path.addPolygon(QPolygonF({{0, -0.5}, {0.42, 0}, {0, 0.5}, {-0.42, 0}}));
        break;
    case SocketSymbol::Star:
        path.addPolygon(starCorners());
        break;
    case SocketSymbol::Cross:
        path.addPolygon(crossCorners());
        break;
    case SocketSymbol::Moon:
        addMoon(path);
        break;
    case SocketSymbol::Skull:
        addSkull(path);
        break;
    }
    path.closeSubpath();
    return path;
}

} // namespace

void paintGlyph(QPainter& painter, const QPainterPath& glyph, const QRectF& area, const QColor& colour) {
    const double side = std::min(area.width(), area.height());
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(QTransform(side, 0, 0, side, area.center().x(), area.center().y()).map(glyph), colour);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

void paintSocketSymbol(QPainter& painter, SocketSymbol symbol, const QRectF& area, const QColor& colour) {
    paintGlyph(painter, socketSymbolPath(symbol), area, colour);
}

void paintSocketBadge(QPainter& painter, const Socket& socket, const QRectF& area) {
    QPainterPath plate;
    plate.addRoundedRect(-0.5, -0.5, 1, 1, 0.2, 0.2);
    const QColor colour = toQColor(socket.colour);
    paintGlyph(painter, plate, area, colour);
    const double inset = 0.15 * std::min(area.width(), area.height());
    paintSocketSymbol(painter, socket.symbol, area.adjusted(inset, inset, -inset, -inset), inkOn(colour));
}

} // namespace warren
