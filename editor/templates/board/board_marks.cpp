#include "editor/templates/board/board_marks.h"

#include "core/edit/tile_strokes.h"
#include "editor/drawing/room_geometry.h"
#include "editor/drawing/viewport.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

QPen pixelPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, width, style, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

/// Saves the painter, and moves it to pixels with `centre` at (0, 0).
void enterPixelsAt(QPainter& painter, QPointF centre) {
    const QPoint pixel = painter.worldTransform().map(centre).toPoint();
    painter.save();
    painter.setWorldTransform(QTransform::fromTranslate(pixel.x(), pixel.y()));
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

QColor ghostColour(Tile kind) {
    if (kind == Tile::Nothing) {
        return theme().error;
    }
    return kind == Tile::Wall ? theme().text : theme().accent;
}

void paintTileGhost(QPainter& painter, std::span<const Point> tiles, const QColor& colour) {
    const Box bounds = boundsOf(tiles);
    const QRect clip = painter.worldTransform().inverted().mapRect(QRectF(painter.window())).toAlignedRect();
    const Box visible = intersection(bounds, Box{clip.left(), clip.top(), clip.right(), clip.bottom()}.grown(1));
    if (visible.empty()) {
        return;
    }
    Grid<std::uint8_t> marked(visible.size());
    for (const Point tile : tiles) {
        if (visible.contains(tile)) {
            marked[tile - visible.topLeft()] = 1;
        }
    }
    QList<QLineF> edges;
    for (const Point tile : marked.box().grown(1).points()) {
        if (marked.at(tile) != marked.at(tile - Point{0, 1})) {
            edges << QLineF(tile.x, tile.y, tile.x + 1, tile.y);
        }
        if (marked.at(tile) != marked.at(tile - Point{1, 0})) {
            edges << QLineF(tile.x, tile.y, tile.x, tile.y + 1);
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(visible.left, visible.top);
    for (const Box box : boxesCovering(std::move(marked))) {
        painter.fillRect(areaOf(box), withAlpha(colour, 0.35F));
    }
    painter.setPen(pixelPen(colour, 2));
    painter.drawLines(edges);
    painter.restore();
}

void paintFrame(QPainter& painter, Box tiles, const QColor& colour, Qt::PenStyle style) {
    if (tiles.empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(pixelPen(colour, 2, style));
    painter.setBrush(withAlpha(colour, 0.16F));
    painter.drawRect(areaOf(tiles));
    painter.restore();
}

void paintHandle(QPainter& painter, QPointF centre) {
    enterPixelsAt(painter, centre);
    painter.setPen(QPen(theme().accent, 2));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-4, -4, 8, 8), 2, 2);
    painter.restore();
}

void paintAlert(QPainter& painter, QPointF centre, const QColor& colour) {
    enterPixelsAt(painter, centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 8, 8);
    painter.fillRect(QRectF(-1, -5, 2, 6), inkOn(colour));
    painter.fillRect(QRectF(-1, 3, 2, 2), inkOn(colour));
    painter.restore();
}

void paintTag(QPainter& painter, QPointF centre, const QString& text) {
    enterPixelsAt(painter, centre);
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF plate(0, 0, std::max(metrics.horizontalAdvance(text) + 10, metrics.height()), metrics.height());
    plate.moveCenter({});
    painter.setPen(theme().border);
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(theme().text);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

void paintSizeTag(QPainter& painter, Box tiles) {
    if (!tiles.empty()) {
        const double lift = painter.fontMetrics().height() / painter.worldTransform().m22();
        paintTag(painter, {areaOf(tiles).center().x(), tiles.top - lift},
                 QString("%1 × %2").arg(tiles.width()).arg(tiles.height()));
    }
}

} // namespace warren
