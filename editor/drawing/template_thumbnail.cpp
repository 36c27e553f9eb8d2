#include "editor/drawing/template_thumbnail.h"

#include "core/model/project.h"
#include "core/shape/shape.h"
#include "editor/drawing/room_painter.h"
#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/tile_fill.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace warren {
namespace {

/// A door that fills its run is drawn whole; one that slides along it is a stripe.
QRectF markOf(const DoorRun& run, double scale) {
    const double inset = run.positionCount() > 1 && scale >= 3 ? 0.28 : 0;
    const QRectF area = areaOf(run.tiles);
    return isHorizontalWall(run.facing) ? area.adjusted(0, inset, 0, -inset) : area.adjusted(inset, 0, -inset, 0);
}

/// Every `stride`th tile each way.
Grid<Tile> sampledTiles(const Grid<Tile>& tiles, int stride) {
    Grid<Tile> sampled({(tiles.width() + stride - 1) / stride, (tiles.height() + stride - 1) / stride});
    for (const Point cell : sampled.box().points()) {
        sampled[cell] = tiles[cell * stride];
    }
    return sampled;
}

} // namespace

void paintTemplateThumbnail(QPainter& painter, const QRectF& area, const RoomTemplate& drawn, Transform transform,
                            const std::vector<Socket>& sockets, const MapPalette& palette) {
    // A huge template costs no more than its picture can show. It is redrawn at every step of a stroke.
    const int stride = 1 + std::max(drawn.tiles.width(), drawn.tiles.height()) / std::max(64, qRound(2 * area.width()));
    const RoomGeometry geometry(transformed(sampledTiles(drawn.tiles, stride), transform));
    QRectF bounds;
    for (const QRectF& part : geometry.body) {
        bounds |= QRectF(part.topLeft() * stride, part.size() * stride);
    }
    if (bounds.isEmpty()) {
        return;
    }
    // Whole pixels a tile keep walls even; the cap keeps a small corridor from looking like a hall.
    double scale = std::min(Viewport::fitting(bounds, grown(area, -1)).scale, area.height() / 6);
    scale = scale >= 3 ? std::floor(scale) : scale;
    const QPoint origin = (area.center() - bounds.center() * scale).toPoint();
    const Viewport viewport{area, origin, scale};
    const Viewport sampled{area, origin, scale * stride};
    const RoomToPaint room{&geometry, {}, palette.floor};
    // Walls thinner than a pixel would vanish.
    if (scale < 1) {
        TileFill(painter, sampled, 1).add(geometry.body, {}, palette.wall);
    }
    paintRooms(painter, sampled, palette, {&room, 1});

    // At that size a door is under half a pixel thick, and only a socket's badge would show.
    if (stride > 1 && !drawn.doors.simple.socket &&
        std::ranges::none_of(drawn.doors.lines, [](const DoorLine& line) { return line.socket.has_value(); })) {
        return;
    }
    const std::vector<DoorRun> runs = transformed(shapeOf(drawn), transform).doors;
    const auto socketOf = [&](const DoorRun& run) { return run.socket ? findById(sockets, *run.socket) : nullptr; };
    {
        TileFill marks(painter, viewport);
        for (const DoorRun& run : runs) {
            const Socket* socket = socketOf(run);
            marks.add(markOf(run, scale), socket != nullptr ? toQColor(socket->colour) : palette.door);
        }
    }
    // Where tiles are too small to carry a symbol, each socket shows its own once.
    const double side = std::max(scale, std::min(11.0, area.height() / 3));
    std::set<const Socket*> shown;
    for (const DoorRun& run : runs) {
        if (const Socket* socket = socketOf(run); socket != nullptr && (shown.insert(socket).second || scale >= 9)) {
            const QPointF corner = viewport.toPixels(run.tiles).center() - QPointF(side, side) / 2;
            paintSocketBadge(painter, *socket,
                             {qBound(area.left(), corner.x(), area.right() - side),
                              qBound(area.top(), corner.y(), area.bottom() - side), side, side});
        }
    }
}

QImage templateThumbnail(const RoomTemplate& drawn, Transform transform, const std::vector<Socket>& sockets,
                         const MapPalette& palette, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintTemplateThumbnail(painter, QRectF(QPointF(), size), drawn, transform, sockets, palette);
    return image;
}

} // namespace warren
