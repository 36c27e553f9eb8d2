#include "editor/drawing/room_labels.h"

#include "editor/drawing/overlays/gate_painter.h"
#include "editor/drawing/socket_symbols.h"

#include <QFontMetricsF>
#include <QPainter>

namespace warren {
namespace {

constexpr int leastLettering = 8;
constexpr double lineSpacing = 1.2;
constexpr double platePadding = 2;

QFont sized(QFont font, int pixelSize) {
    font.setPixelSize(pixelSize);
    return font;
}

/// Two lines, broken at the gap nearest the middle; one if the name has no gap. A number stays with its word.
QStringList broken(const QString& name) {
    qsizetype best = 0;
    for (qsizetype index = 1; index + 1 < name.size(); ++index) {
        const bool isGap = name[index] == ' ' || name[index] == '_' || name[index] == '-';
        if (isGap && !name[index + 1].isDigit() && qAbs(2 * index - name.size()) < qAbs(2 * best - name.size())) {
            best = index;
        }
    }
    return best == 0 ? QStringList{name} : QStringList{name.left(best + 1).trimmed(), name.mid(best + 1)};
}

QSizeF plateSize(const QStringList& lines, const QFont& font) {
    const QFontMetricsF metrics(font);
    double width = 0;
    for (const QString& line : lines) {
        width = std::max(width, metrics.horizontalAdvance(line));
    }
    return {width + 2 * platePadding, static_cast<double>(lines.size()) * font.pixelSize() * lineSpacing + 1};
}

/// The largest lettering up to `greatest` at which the lines fit in `space`, if it can still be read.
RoomLabel fitted(const QStringList& lines, QSizeF space, const QFont& font, int greatest) {
    for (int size = greatest; size >= leastLettering;) {
        const QSizeF plate = plateSize(lines, sized(font, size));
        const double share = std::min(space.width() / plate.width(), space.height() / plate.height());
        if (share >= 1) {
            return {lines, size, QRectF(QPointF(), plate)};
        }
        size = std::min(size - 1, static_cast<int>(size * share) + 1);
    }
    return {};
}

RoomLabel fitted(const QString& name, QSizeF space, const QFont& font, double scale) {
    // No letter is narrower than this, so most rooms of a distant floor are settled without measuring.
    const double leastWidth = static_cast<double>(name.size()) * leastLettering * 0.15;
    if (space.height() < leastLettering * lineSpacing || space.width() < std::max(leastWidth, 12.0)) {
        return {};
    }
    // Lettering follows the tiles, or the room where that is very large.
    const double suited = std::max(std::min(scale * 0.9, 22.0), std::min(space.width(), space.height()) / 12);
    const int greatest = std::clamp(static_cast<int>(suited), 12, 36);
    RoomLabel whole = fitted(QStringList{name}, space, font, greatest);
    if (whole.pixelSize == greatest) {
        return whole;
    }
    const RoomLabel split = fitted(broken(name), space, font, greatest);
    return split.pixelSize > whole.pixelSize ? split : whole;
}

/// The nearest place in `area` where the plate touches no obstacle, if there is one.
std::optional<QRectF> clearOf(const std::vector<QRectF>& obstacles, const QRectF& plate, const QRectF& area) {
    const auto isClear = [&](const QRectF& place) {
        return std::ranges::none_of(obstacles, [&](const QRectF& each) { return each.intersects(place); });
    };
    if (isClear(plate)) {
        return plate;
    }
    constexpr double gap = 0.5;
    std::vector<double> across{0};
    std::vector<double> down{0};
    for (const QRectF& each : obstacles) {
        across.insert(across.end(), {each.right() - plate.left() + gap, each.left() - plate.right() - gap});
        down.insert(down.end(), {each.bottom() - plate.top() + gap, each.top() - plate.bottom() - gap});
    }
    std::optional<QPointF> best;
    for (const double x : across) {
        for (const double y : down) {
            const QRectF place = plate.translated(x, y);
            if ((!best || QPointF(x, y).manhattanLength() < best->manhattanLength()) && area.contains(place) &&
                isClear(place)) {
                best = {x, y};
            }
        }
    }
    return best ? std::optional(plate.translated(*best)) : std::nullopt;
}

QPainterPath glyphOf(RoomRole role) {
    QPainterPath glyph;
    glyph.addPolygon(role == RoomRole::Start ? QPolygonF({{-0.17, -0.27}, {0.29, 0}, {-0.17, 0.27}})
                                             : QPolygonF({{-0.21, 0.3},
                                                          {-0.21, -0.28},
                                                          {0.3, -0.28},
                                                          {0.17, -0.11},
                                                          {0.3, 0.06},
                                                          {-0.12, 0.06},
                                                          {-0.12, 0.3}}));
    glyph.closeSubpath();
    return glyph;
}

void paintRoleMark(QPainter& painter, RoomRole role, const QRectF& area, const MapPalette& palette) {
    const QColor& colour = role == RoomRole::Start ? palette.start : palette.goal;
    painter.setPen(QPen(palette.ink, std::max(1.0, area.width() / 16)));
    painter.setBrush(colour);
    painter.drawEllipse(area);
    paintGlyph(painter, glyphOf(role), area, inkOn(colour));
}

void paintName(QPainter& painter, const RoomLabel& label, const QColor& ground, const MapPalette& palette) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ground, 0.85F));
    painter.drawRoundedRect(label.plate, 3, 3);
    painter.setFont(sized(painter.font(), label.pixelSize));
    painter.setPen(palette.text);
    const QFontMetricsF metrics(painter.font());
    double baseline = label.plate.top() + label.pixelSize * 0.97;
    for (const QString& line : label.lines) {
        painter.drawText(QPointF(label.plate.center().x() - metrics.horizontalAdvance(line) / 2, baseline), line);
        baseline += label.pixelSize * lineSpacing;
    }
}

} // namespace

RoomLabel labelOf(const FloorScene::RoomEntry& room, const Viewport& viewport, const QFont& font,
                  std::vector<QRectF> obstacles) {
    const QRectF area = viewport.toPixels(room.labelArea.empty() ? room.bounds : room.labelArea);
    const double markSide = room.role == RoomRole::None ? 0 : std::clamp(viewport.scale * 1.7, 13.0, 48.0);
    const double markSpace = markSide * 1.15;
    const QSizeF space = room.labelArea.empty() ? QSizeF(0, 0) : area.size();
    RoomLabel label = fitted(room.name, space - QSizeF(0, markSpace), font, viewport.scale);
    // Where both do not fit, the name keeps the floor and the mark rides up over the wall.
    if (label.lines.empty() && markSide > 0) {
        label = fitted(room.name, space, font, viewport.scale);
    }
    label.plate.moveCenter(area.center() + QPointF(0, std::min(markSpace, area.height() - label.plate.height()) / 2));
    if (markSide > 0) {
        const double top = label.lines.empty() ? area.center().y() - markSide / 2 : label.plate.top() - markSpace;
        label.mark = QRectF(area.center().x() - markSide / 2, top, markSide, markSide);
        if (room.roleTile) {
            label.mark.moveCenter(viewport.middleOf(*room.roleTile));
            if (label.mark.intersects(label.plate)) {
                label.plate.moveTop(label.mark.top() + markSpace);
            }
        }
    }
    if (viewport.scale >= leastGlyphScale) {
        for (const Point tile : room.tokenTiles) {
            obstacles.push_back(squareAround(viewport.middleOf(tile), glyphSideAt(viewport.scale)));
        }
    }
    if (!label.lines.empty() && !obstacles.empty()) {
        obstacles.push_back(label.mark);
        // In a small room it is better on the wall, or even over its edge, than under an obstacle.
        const QRectF walls = viewport.toPixels(room.bounds);
        for (const QRectF& within : {area, walls, grown(walls, label.plate.height() / 2)}) {
            if (const auto clear = clearOf(obstacles, label.plate, within)) {
                label.plate = *clear;
                break;
            }
        }
    }
    return label;
}

void paintLabelLayer(QPainter& painter, const MapFrame& frame) {
    paintLabels(painter, frame, [](std::uint32_t /*room*/) { return std::vector<QRectF>(); });
}

void paintLabels(QPainter& painter, const MapFrame& frame,
                 const std::function<std::vector<QRectF>(std::uint32_t room)>& obstaclesIn) {
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = painter.font();
    // Hundreds of tiny names are only clutter, and would take several frames to set.
    const int leastSide = frame.rooms.size() > 250 ? 6 * leastLettering : leastLettering;
    for (const std::uint32_t index : frame.rooms) {
        const FloorScene::RoomEntry& room = frame.scene.rooms()[index];
        const bool isTooSmall =
            std::max(room.labelArea.width(), room.labelArea.height()) * frame.viewport.scale < leastSide;
        if (frame.scene.floor().rooms[index].isCorridor || (isTooSmall && room.role == RoomRole::None)) {
            continue;
        }
        const RoomLabel label = labelOf(room, frame.viewport, font, obstaclesIn(index));
        if (!label.lines.empty()) {
            paintName(painter, label, floorColourOf(frame, index), frame.palette);
        }
        if (!label.mark.isNull()) {
            paintRoleMark(painter, room.role, label.mark, frame.palette);
        }
    }
}

} // namespace warren
