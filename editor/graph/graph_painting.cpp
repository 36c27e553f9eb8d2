#include "editor/graph/graph_painting.h"

#include "editor/look/theme.h"

#include <QPainter>

namespace warren {

SetColours::SetColours(const Project& project) {
    // Steps of the golden angle keep the hues of neighbouring sets far apart. Reds are left to problems.
    int turn = 200;
    for (const TemplateSet& set : project.sets) {
        colours_.emplace(set.id, QColor::fromHsl(30 + turn * 290 / 360, 140, theme().isDark ? 150 : 115));
        turn = (turn + 137) % 360;
    }
}

QColor SetColours::of(const SetId& set) const {
    const auto found = colours_.find(set);
    return found == colours_.end() ? theme().error : found->second;
}

QIcon SetColours::swatchOf(const SetId& set) const {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(of(set));
    painter.drawRoundedRect(5, 5, 22, 22, 5, 5);
    painter.end();
    return swatch;
}

GraphDetail GraphFrame::detail() const {
    if (scale < 0.25) {
        return scale < 0.17 ? GraphDetail::Dots : GraphDetail::Shapes;
    }
    return scale < 0.58 ? GraphDetail::Names : GraphDetail::Full;
}

QFont GraphFrame::font(int size, bool bold) const {
    QFont chosen = painter.font();
    chosen.setPixelSize(size);
    chosen.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    chosen.setHintingPreference(QFont::PreferNoHinting);
    return chosen;
}

QColor markColour(const GraphMarks& marks) {
    if (marks.selected) {
        return theme().accent;
    }
    if (!marks.problem) {
        return {};
    }
    return marks.problem == Severity::Error ? theme().error : theme().warning;
}

void paintArrowHead(QPainter& painter, const QLineF& line, double length, const QColor& colour) {
    if (line.length() < 1) {
        return;
    }
    const QPointF back = (line.p1() - line.p2()) * length / line.length();
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.55;
    const std::array corners{line.p2(), line.p2() + back + aside, line.p2() + back - aside};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void paintGraphBadge(const GraphFrame& frame, QPointF centre, const QString& letter, const QColor& colour) {
    const double radius = frame.atLeast(9, 6);
    frame.painter.setPen(QPen(theme().canvas, 1.5));
    frame.painter.setBrush(colour);
    frame.painter.drawEllipse(centre, radius, radius);
    frame.painter.setPen(theme().canvas);
    frame.painter.setFont(frame.font(qRound(radius * 1.35), true));
    frame.painter.drawText(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                           Qt::AlignCenter | Qt::TextDontClip, letter);
}

void paintProblemBadge(const GraphFrame& frame, QPointF centre, Severity severity) {
    paintGraphBadge(frame, centre, "!", markColour({.problem = severity}));
}

} // namespace warren
