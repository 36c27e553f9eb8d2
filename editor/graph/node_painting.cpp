#include "editor/forms/qt_text.h"
#include "editor/graph/graph_painting.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

/// Blue and gold, as on the map.
QColor roleColour(RoomRole role) {
    return role == RoomRole::Start ? theme().accent : theme().warning;
}

void paintElided(QPainter& painter, const QRectF& area, const QString& text) {
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, area.width()));
}

/// A label that straddles a node's rim.
void paintTag(const GraphFrame& frame, QPointF centre, const QString& text, const QColor& colour) {
    QPainter& painter = frame.painter;
    const int size = qRound(frame.atLeast(10, 6));
    painter.setFont(frame.font(size, true));
    QRectF tag(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(text) + size, size * 1.4);
    tag.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, size * 0.7, size * 0.7);
    painter.setPen(theme().canvas);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintNodeBody(const GraphFrame& frame, const GraphNode& node) {
    const QColor colour = frame.colours.of(node.room->set);
    const QColor marked = markColour(node.marks);
    // A halo tells a selected node from one whose set has a colour like the accent.
    if (node.marks.selected) {
        const double halo = frame.atLeast(6, 3.5);
        frame.painter.setPen(Qt::NoPen);
        frame.painter.setBrush(blended(theme().canvas, theme().accent, 0.4F));
        frame.painter.drawRoundedRect(node.box().adjusted(-halo, -halo, halo, halo), nodeCornerRadius + halo,
                                      nodeCornerRadius + halo);
    }
    QPen rim(marked.isValid() ? marked : colour, marked.isValid() ? frame.atLeast(3, 2) : frame.atLeast(1.3, 1));
    const bool optional = node.room->chance < 1;
    rim.setStyle(optional ? Qt::DashLine : Qt::SolidLine);
    frame.painter.setPen(rim);
    const QColor fill = blended(optional ? theme().canvas : theme().raised, colour, 0.2F);
    frame.painter.setBrush(node.marks.selected ? blended(fill, theme().accent, 0.25F) : fill);
    frame.painter.drawRoundedRect(node.box(), nodeCornerRadius, nodeCornerRadius);
}

void paintNodeWords(const GraphFrame& frame, const GraphNode& node) {
    QPainter& painter = frame.painter;
    const QRectF inside = node.box().adjusted(4, 7, -4, -6);
    const bool full = frame.detail() == GraphDetail::Full;
    painter.setPen(theme().text);
    const QString name = qtText(node.room->id);
    painter.setFont(frame.font(full ? 14 : qRound(frame.atLeast(16, 8)), full));
    // A long name loses some size before it loses letters.
    if (full && QFontMetricsF(painter.font()).horizontalAdvance(name) > inside.width()) {
        painter.setFont(frame.font(11, true));
    }
    paintElided(painter, full ? inside.adjusted(0, 0, 0, -15) : inside, name);
    if (full) {
        painter.setPen(blended(theme().text, frame.colours.of(node.room->set), 0.55F));
        painter.setFont(frame.font(12));
        paintElided(painter, inside.adjusted(0, 19, 0, 0), qtText(node.room->set));
    }
}

void paintNodeTags(const GraphFrame& frame, const GraphNode& node) {
    const Room& room = *node.room;
    const QRectF box = node.box();
    if (room.role != RoomRole::None) {
        paintTag(frame, box.topLeft() + QPointF(22, -2), qtText(keywordOf(room.role)).toUpper(), roleColour(room.role));
    }
    if (room.chance < 1) {
        paintTag(frame, box.bottomLeft() + QPointF(16, 2), QString("%1%").arg(qRound(room.chance * 100)),
                 theme().mutedText);
    }
    if (room.pin) {
        const QPointF corner = box.bottomRight() - QPointF(4, 2);
        paintGraphBadge(frame, corner, {}, theme().text);
        const double half = frame.atLeast(6.5, 4.5);
        const QRectF area(corner - QPointF(half, half), QSizeF(2 * half, 2 * half));
        frame.painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const QPixmap pin = icon("graph-pin", theme().canvas).pixmap(qRound(2 * half * frame.scale));
        frame.painter.drawPixmap(area, pin, pin.rect());
    }
}

/// Far out, a node is a block of one colour. What is marked stays large enough to find.
void paintNodeAsDot(const GraphFrame& frame, const GraphNode& node) {
    QColor colour = markColour(node.marks);
    if (!colour.isValid() && node.room->role != RoomRole::None) {
        colour = roleColour(node.room->role);
    }
    const double least = colour.isValid() ? 4 : 1.5;
    QRectF dot = node.box();
    dot.setSize({frame.atLeast(dot.width(), least), frame.atLeast(dot.height(), least)});
    dot.moveCenter(QPointF(node.position.x, node.position.y));
    frame.painter.fillRect(dot,
                           colour.isValid() ? colour : blended(theme().canvas, frame.colours.of(node.room->set), 0.7F));
}

} // namespace

void paintGraphNodes(const GraphFrame& frame) {
    const GraphDetail detail = frame.detail();
    const QRectF reach = frame.visible.adjusted(-40, -40, 40, 40);
    frame.painter.setRenderHint(QPainter::Antialiasing, detail != GraphDetail::Dots);
    for (const GraphNode& node : frame.scene.nodes) {
        if (!node.box().intersects(reach)) {
            continue;
        }
        if (detail == GraphDetail::Dots) {
            paintNodeAsDot(frame, node);
            continue;
        }
        paintNodeBody(frame, node);
        if (detail >= GraphDetail::Names) {
            paintNodeWords(frame, node);
        }
        paintNodeTags(frame, node);
        if (node.marks.problem) {
            paintProblemBadge(frame, node.box().topRight() + QPointF(-4, 2), *node.marks.problem);
        }
    }
}

} // namespace warren
