#include "editor/forms/qt_text.h"
#include "editor/graph/graph_painting.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

/// A direct join is one line. A corridor is two walls with its set's colour between them.
void paintLink(const GraphFrame& frame, const GraphLink& link) {
    QPainter& painter = frame.painter;
    const QColor marked = markColour(link.marks);
    const QColor colour = marked.isValid() ? marked : theme().mutedText;
    const double head = frame.atLeast(12, 5);
    QLineF shaft = link.line;
    shaft.setLength(std::max(1.0, shaft.length() - head + 1));
    const double wall = frame.atLeast(marked.isValid() ? 2 : 1.2, 0.8);
    if (link.connection->corridor) {
        const double inside = frame.atLeast(5, 1.5);
        painter.setPen(QPen(colour, inside + 2 * wall, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(shaft);
        painter.setPen(QPen(blended(theme().canvas, frame.colours.of(*link.connection->corridor), 0.45F), inside,
                            Qt::SolidLine, Qt::FlatCap));
    } else {
        painter.setPen(QPen(colour, 1.6 * wall, Qt::SolidLine, Qt::FlatCap));
    }
    painter.drawLine(shaft);
    paintArrowHead(painter, link.line, head, colour);

    const std::optional<Facing> direction = link.connection->direction;
    if (direction) {
        paintGraphBadge(frame, shaft.center(), qtText(keywordOf(*direction)).left(1).toUpper(),
                        marked.isValid() ? marked : theme().text);
    }
    if (link.marks.problem && !link.marks.mustCross) {
        const bool isCrowded = direction || link.connection->door != DoorKind::Plain || link.connection->oneWay;
        paintProblemBadge(frame, shaft.center() + (isCrowded ? QPointF(15, -17) : QPointF()), *link.marks.problem);
    }
}

void paintLinksAsHairlines(const GraphFrame& frame) {
    std::map<QRgb, QList<QLineF>> marked;
    QList<QLineF> plain;
    for (const GraphLink& link : frame.scene.links) {
        if (link.bounds().intersects(frame.visible)) {
            const QColor colour = markColour(link.marks);
            (colour.isValid() ? marked[colour.rgb()] : plain).push_back(link.line);
        }
    }
    frame.painter.setPen(QPen(theme().mutedText, 0));
    frame.painter.drawLines(plain);
    for (const auto& [colour, lines] : marked) {
        frame.painter.setPen(QPen(QColor(colour), 0));
        frame.painter.drawLines(lines);
    }
}

/// Where, as the graph is drawn, the connections that cannot lie flat cross each other or pass under one of their
/// rooms.
std::vector<QPointF> crossingsIn(const GraphFrame& frame, double clearance) {
    constexpr std::size_t mostLines = 200;
    std::vector<QRectF> boxes;
    for (const GraphNode& node : frame.scene.nodes) {
        if (node.marks.mustCross && boxes.size() < mostLines) {
            boxes.push_back(node.box());
        }
    }
    std::vector<QPointF> crossings;
    std::vector<QLineF> lines;
    for (const GraphLink& link : frame.scene.links) {
        if (!link.marks.mustCross || lines.size() == mostLines || !link.bounds().intersects(frame.visible)) {
            continue;
        }
        QPointF at;
        for (const QLineF& earlier : lines) {
            if (link.line.intersects(earlier, &at) == QLineF::BoundedIntersection) {
                crossings.push_back(at);
            }
        }
        for (const QRectF& box : boxes) {
            const QRectF inside = box.adjusted(2, 2, -2, -2);
            if (link.line.intersects({inside.topLeft(), inside.bottomRight()}, &at) == QLineF::BoundedIntersection ||
                link.line.intersects({inside.topRight(), inside.bottomLeft()}, &at) == QLineF::BoundedIntersection) {
                crossings.push_back(
                    rimTowards(box.adjusted(-clearance, -clearance, clearance, clearance), link.line.p1()));
            }
        }
        lines.push_back(link.line);
    }
    return crossings;
}

void paintCrossings(const GraphFrame& frame) {
    const double radius = frame.atLeast(11, 6);
    const double arm = 0.4 * radius;
    frame.painter.setPen(QPen(theme().error, frame.atLeast(2, 1)));
    frame.painter.setBrush(blended(theme().canvas, theme().error, 0.3F));
    for (const QPointF at : crossingsIn(frame, radius + 4)) {
        frame.painter.drawEllipse(at, radius, radius);
        frame.painter.drawLine(at - QPointF(arm, arm), at + QPointF(arm, arm));
        frame.painter.drawLine(at - QPointF(arm, -arm), at + QPointF(arm, -arm));
    }
}

} // namespace

void paintGraphLinks(const GraphFrame& frame) {
    frame.painter.setRenderHint(QPainter::Antialiasing);
    if (frame.detail() < GraphDetail::Names) {
        paintLinksAsHairlines(frame);
        return;
    }
    for (const GraphLink& link : frame.scene.links) {
        if (link.bounds().intersects(frame.visible)) {
            paintLink(frame, link);
        }
    }
    paintCrossings(frame);
}

} // namespace warren
