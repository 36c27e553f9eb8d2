#include "editor/import/import_preview.h"

#include "core/shape/shape.h"
#include "editor/look/theme.h"
#include "editor/pixels/art_painter.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr QRgb wallMark = qRgba(255, 40, 70, 130);
constexpr QRgb pitMark = qRgba(40, 130, 255, 130);
constexpr QRgb doorMark = qRgb(60, 230, 120);
constexpr int legendHeight = 28;

} // namespace

ImportPreview::Picture ImportPreview::pictureOf(const ImportedRoom& imported) {
    constexpr int mostPixels = 2048;
    const RoomTemplate& room = imported.room;
    const ArtKit kit(Project{.templates = {room}, .tilesets = imported.tilesets});
    Sheets sheets{std::min(kit.cellPixels(), mostPixels / std::max({room.tiles.width(), room.tiles.height(), 1}))};
    for (const Tileset& tileset : kit.tilesets()) {
        sheets.all.push_back(loadSheet(tileset, sheets.cellPixels));
    }
    Picture picture{ArtPainter(std::move(sheets)).paint(templateArt(kit, room, {})), room.tiles};
    picture.origin = imported.origin;
    picture.doorsSlide = room.doors.mode != DoorMode::Manual;
    for (const DoorRun& run : shapeOf(room).doors) {
        picture.doors.push_back(run.tiles);
    }
    return picture;
}

ImportPreview::ImportPreview() {
    setObjectName("import.preview");
    setMinimumSize(360, 300);
}

void ImportPreview::setPicture(Picture picture) {
    picture_ = std::move(picture);
    notice_.clear();
    marks_ = QImage(picture_.tiles.width(), picture_.tiles.height(), QImage::Format_ARGB32);
    for (const Point tile : picture_.tiles.box().points()) {
        const Tile kind = picture_.tiles[tile];
        marks_.setPixel(tile.x, tile.y, kind == Tile::Wall ? wallMark : kind == Tile::Pit ? pitMark : 0);
    }
    update();
}

void ImportPreview::setNotice(const QString& notice) {
    setPicture({});
    notice_ = notice;
}

void ImportPreview::setShowsMarks(bool shows) {
    showsMarks_ = shows;
    update();
}

QRectF ImportPreview::pictureArea() const {
    const QRectF space = QRectF(rect()).adjusted(12, 12, -12, -legendHeight);
    const double fit = std::min({space.width() / marks_.width(), space.height() / marks_.height(), 64.0});
    const double tile = fit > 4 ? std::floor(fit) : fit;
    QRectF area(QPointF(), QSizeF(marks_.size()) * tile);
    area.moveCenter(space.center());
    area.moveTopLeft(area.topLeft().toPoint());
    return area;
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (!marks_.isNull() && onClick && event->button() == Qt::LeftButton) {
        const QRectF area = pictureArea();
        const QPointF tile = (event->position() - area.topLeft()) * marks_.width() / area.width();
        if (area.contains(event->position())) {
            onClick(picture_.origin + Point{static_cast<int>(tile.x()), static_cast<int>(tile.y())});
        }
    }
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setPen(theme().mutedText);
    if (marks_.isNull()) {
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap, notice_);
        return;
    }
    const QRectF area = pictureArea();
    const double tile = area.width() / marks_.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < picture_.art.width());
    painter.drawImage(area, picture_.art);
    if (!showsMarks_) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, marks_);
    const double inset = tile * (picture_.doorsSlide ? 0.33 : 0.1);
    for (const Box& door : picture_.doors) {
        const QRectF tiles(area.topLeft() + QPointF(door.left, door.top) * tile,
                           QSizeF(door.width(), door.height()) * tile);
        painter.fillRect(tiles.adjusted(inset, inset, -inset, -inset), QColor(doorMark));
    }
    paintLegend(painter);
}

void ImportPreview::paintLegend(QPainter& painter) const {
    QRect swatch(12, height() - legendHeight + 8, 12, 12);
    const char* doors = picture_.doorsSlide ? "Where a door may lie" : "Door";
    for (const auto& [colour, name] :
         {std::pair(wallMark, "Wall"), std::pair(pitMark, "Pit"), std::pair(doorMark, doors)}) {
        painter.fillRect(swatch, QColor(colour));
        const int advance = fontMetrics().horizontalAdvance(name);
        painter.drawText(QRect(swatch.right() + 6, swatch.top() - 6, advance + 4, 24), Qt::AlignVCenter, name);
        swatch.translate(advance + 36, 0);
    }
}

} // namespace warren
