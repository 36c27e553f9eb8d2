#include "editor/map/steering_layers.h"

#include "core/graph/room_graph.h"
#include "editor/drawing/printable.h"
#include "editor/look/icons.h"

#include <QPainter>
#include <QtMath>

namespace warren {
namespace {

/// Words on a rounded plate, whose bottom edge is centred on `foot`.
void paintMapTag(QPainter& painter, QPointF foot, const QString& text, const QColor& fill, const QColor& ink) {
    QRectF plate = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -2, 6, 2);
    plate.moveCenter(foot - QPointF(0, plate.height() / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(ink);
    painter.drawText(plate, Qt::AlignCenter, text);
}

/// Drawn once for a frame, which may show thousands.
QPixmap pinMark(bool isInPlace, double radius, const MapPalette& palette, double pixelRatio) {
    const int side = qCeil(2 * (radius + 1) * pixelRatio);
    QPixmap mark(side, side);
    mark.setDevicePixelRatio(pixelRatio);
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(palette.selection, std::min(1.5, radius / 2)));
    painter.setBrush(isInPlace ? palette.selection : palette.background);
    const QPointF centre = QPointF(side, side) / 2 / pixelRatio;
    painter.drawEllipse(centre, radius, radius);
    const QPixmap glyph =
        icon("graph-pin", isInPlace ? inkOn(palette.selection) : palette.selection).pixmap(qRound(3 * radius));
    painter.drawPixmap(grown(QRectF(centre, centre), 0.75 * radius), glyph, glyph.rect());
    return mark;
}

} // namespace

void paintPinLayer(QPainter& painter, const MapFrame& frame) {
    const FloorLayout& floor = frame.scene.floor();
    const double radius = std::clamp(frame.viewport.scale * 1.5, 1.5, 10.0);
    std::array<QPixmap, 2> marks;
    for (const std::uint32_t index : frame.rooms) {
        const PlacedRoom& room = floor.rooms[index];
        if (room.isCorridor || !floor.graph->rooms[room.source].pin) {
            continue;
        }
        const bool isInPlace = floor.graph->rooms[room.source].pin->at.has_value();
        QPixmap& mark = marks[isInPlace ? 1 : 0];
        if (mark.isNull()) {
            mark = pinMark(isInPlace, radius, frame.palette, painter.device()->devicePixelRatio());
        }
        const QPointF centre = frame.viewport.toPixels(frame.scene.rooms()[index].labelArea).topRight();
        painter.drawPixmap((centre - QPointF(1, 1) * mark.deviceIndependentSize().width() / 2).toPoint(), mark);
    }
}

Box limitsAround(const FloorScene& scene) {
    const Box rooms = scene.bounds();
    const Floor& floor = *scene.floor().graph;
    const Size size{floor.maxWidth.value_or(rooms.width()), floor.maxHeight.value_or(rooms.height())};
    return Box::of(size) + rooms.topLeft() -
           Point{(size.width - rooms.width()) / 2, (size.height - rooms.height()) / 2};
}

void paintBoundsLayer(QPainter& painter, const MapFrame& frame) {
    const Floor& floor = *frame.scene.floor().graph;
    if (!floor.maxWidth && !floor.maxHeight) {
        return;
    }
    const QRectF limits = frame.viewport.toPixels(limitsAround(frame.scene));
    // Cut down to the view, or a long dashed line takes a long time to draw.
    const QRectF view = grown(frame.viewport.pixels, 4);
    const QRectF near = limits & view;
    if (near.isEmpty()) {
        return;
    }
    const QRectF span(floor.maxWidth ? near.left() : view.left(), floor.maxHeight ? near.top() : view.top(),
                      floor.maxWidth ? near.width() : view.width(), floor.maxHeight ? near.height() : view.height());
    const QColor colour = withAlpha(frame.palette.selection, 0.8F);
    painter.setPen(QPen(colour, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(span);

    QStringList parts;
    if (floor.maxWidth) {
        parts << QObject::tr("%1 of %2 wide").arg(frame.scene.bounds().width()).arg(*floor.maxWidth);
    }
    if (floor.maxHeight) {
        parts << QObject::tr("%1 of %2 high").arg(frame.scene.bounds().height()).arg(*floor.maxHeight);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double foot = std::max(limits.top() - 2, view.top() + painter.fontMetrics().height() + 10);
    paintMapTag(painter, {near.center().x(), foot}, parts.join(", "), frame.palette.background, colour);
}

StuckRooms stuckRoomsOf(const FloorScene& scene, const std::vector<Subject>& culprits) {
    const FloorLayout& floor = scene.floor();
    std::vector<std::optional<std::uint32_t>> places(floor.graph->rooms.size());
    for (std::uint32_t index = 0; index < floor.rooms.size(); ++index) {
        if (!floor.rooms[index].isCorridor) {
            places[floor.rooms[index].source] = index;
        }
    }
    const RoomGraph graph(*floor.graph);
    StuckRooms stuck;
    for (const Subject& culprit : culprits) {
        const bool isRoomHere = culprit.kind == SubjectKind::Room && culprit.floor == floor.graph->id;
        const auto room = isRoomHere ? indexOf(floor.graph->rooms, RoomId(culprit.id)) : std::nullopt;
        if (!room || places[*room]) {
            continue;
        }
        std::vector<std::uint32_t> reached{static_cast<std::uint32_t>(*room)};
        std::vector<bool> isReached(places.size());
        for (std::size_t next = 0; next < reached.size(); ++next) {
            if (const auto place = places[reached[next]]) {
                stuck[*place] << printable(culprit.id);
                break;
            }
            for (const auto link : graph.neighbours(reached[next])) {
                if (!isReached[link.room]) {
                    isReached[link.room] = true;
                    reached.push_back(link.room);
                }
            }
        }
    }
    if (!stuck.empty() || culprits.empty()) {
        return stuck;
    }
    // The rooms that failed most often may all be in the best try. Then the tags name those at which it stopped.
    constexpr int mostNamed = 5;
    int named = 0;
    for (std::uint32_t room = 0; room < places.size() && named < mostNamed; ++room) {
        const auto links = graph.neighbours(room);
        const auto host = std::ranges::find_if(links, [&](auto link) { return places[link.room].has_value(); });
        if (!places[room] && host != links.end()) {
            stuck[*places[host->room]] << printable(floor.graph->rooms[room].id.text());
            ++named;
        }
    }
    return stuck;
}

MapLayer stuckLayer(StuckRooms stuck) {
    return [stuck = std::move(stuck)](QPainter& painter, const MapFrame& frame) {
        const QColor& fault = frame.palette.fault;
        painter.setRenderHint(QPainter::Antialiasing);
        const auto frameOf = [&](std::uint32_t index) {
            return grown(frame.viewport.toPixels(frame.scene.rooms()[index].bounds), 6);
        };
        for (const auto& [index, names] : stuck) {
            painter.setPen(QPen(fault, 2, Qt::DashLine));
            painter.setBrush(withAlpha(fault, 0.12F));
            painter.drawRoundedRect(frameOf(index), 8, 8);
        }
        // Afterwards, so that no frame runs through a neighbour's words.
        for (const auto& [index, names] : stuck) {
            const QRectF around = frameOf(index);
            paintMapTag(painter, {around.center().x(), around.top() - 2},
                        QObject::tr("No place for %1").arg(names.join(", ")), fault, inkOn(fault));
        }
    };
}

} // namespace warren
