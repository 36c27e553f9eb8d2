#include "editor/drawing/map_picture.h"

#include "editor/drawing/printable.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace warren {
namespace {

constexpr int usualTileSize = 20;
constexpr int leastUsualTileSize = 5;
constexpr double usualPicturePixels = 4e6;
constexpr int sheetMargin = 28;
constexpr int captionHeight = 30;
constexpr int leastPanelWidth = 280;

/// Floors in rows, each under its caption.
class PictureSheet {
public:
    PictureSheet(const Layout& layout, const PictureOptions& options) : layout_(layout), options_(options) {
        for (std::size_t index = 0; index < layout.floors.size(); ++index) {
            if (options.floor.value_or(index) == index) {
                scenes_.emplace_back(layout, index, options.dungeon);
            }
        }
        arrange(options.tileSize.value_or(options.usualTileSize.value_or(usualTileSize)));
    }

    QSize size() const { return size_.toSize(); }

    void shrinkTo(double pixels, double leastScale) {
        const auto isOverCap = [&] {
            return size_.width() * size_.height() > pixels ||
                   std::max(size_.width(), size_.height()) > greatestPictureSide;
        };
        while (isOverCap() && scale_ > leastScale) {
            arrange(scale_ > 1 ? scale_ - 1 : scale_ * 0.8);
        }
    }

    void paint(QPainter& painter) const {
        painter.fillRect(QRect(QPoint(), size()), options_.palette.background);
        for (std::size_t index = 0; index < scenes_.size(); ++index) {
            const QRectF& panel = panels_[index];
            const QRectF tiles = areaOf(scenes_[index].bounds());
            const QPointF corner(std::round(panel.center().x() - tiles.width() * scale_ / 2),
                                 panel.top() + captionHeight + sheetMargin / 2.0);
            paintFloor(painter, scenes_[index], {panel, corner - tiles.topLeft() * scale_, scale_}, options_.palette,
                       options_.layers);
            paintCaption(painter, scenes_[index], panel);
        }
        options_.legend.paint(painter, legendArea_, options_.palette);
    }

private:
    void arrange(double scale) {
        scale_ = scale;
        panels_.clear();
        const auto columns = std::max<std::size_t>(3, static_cast<std::size_t>(std::sqrt(scenes_.size())));
        QRectF used(sheetMargin, sheetMargin, 1, 1);
        QPointF corner = used.topLeft();
        for (const FloorScene& scene : scenes_) {
            if (!panels_.empty() && panels_.size() % columns == 0) {
                corner = {sheetMargin, used.bottom() + sheetMargin};
            }
            const QSizeF map = areaOf(scene.bounds()).size() * scale;
            panels_.emplace_back(corner, QSizeF(std::max<double>(std::ceil(map.width()), leastPanelWidth),
                                                std::ceil(map.height()) + captionHeight + sheetMargin / 2.0));
            used |= panels_.back();
            corner.rx() += panels_.back().width() + 2 * sheetMargin;
        }
        if (!options_.legend.entries.empty()) {
            legendArea_ = {sheetMargin, used.bottom() + sheetMargin, used.width(),
                           options_.legend.heightFor(used.width())};
            used |= legendArea_;
        }
        size_ = grown(used, sheetMargin).size();
    }

    void paintCaption(QPainter& painter, const FloorScene& scene, const QRectF& panel) const {
        QStringList names{printable(layout_.project().name)};
        if (layout_.floors.size() > 1) {
            names << printable(scene.floor().graph->id.text());
        }
        names.removeAll(QString());
        const QString gap = QStringLiteral(" \u00b7 ");
        const QString seed = QString("seed %1").arg(static_cast<qulonglong>(layout_.seed));
        QFont font = painter.font();
        font.setPixelSize(15);
        const QFontMetrics metrics(font);
        const int space = static_cast<int>(panel.width()) - metrics.horizontalAdvance(gap + seed);
        const QString title = metrics.elidedText(names.join(gap), Qt::ElideMiddle, space);
        painter.setFont(font);
        painter.setPen(options_.palette.text);
        painter.drawText(panel.topLeft() + QPointF(0, 12), title.isEmpty() ? seed : title + gap + seed);
    }

    const Layout& layout_;
    const PictureOptions& options_;
    std::vector<FloorScene> scenes_;
    std::vector<QRectF> panels_;
    QRectF legendArea_;
    double scale_ = 1;
    QSizeF size_;
};

} // namespace

QImage pictureOf(const Layout& layout, const PictureOptions& options) {
    PictureSheet sheet(layout, options);
    if (!options.tileSize) {
        sheet.shrinkTo(usualPicturePixels, leastUsualTileSize);
    }
    sheet.shrinkTo(greatestPicturePixels, 1e-5);
    QImage image(sheet.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    QFont font = painter.font();
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    sheet.paint(painter);
    return image;
}

QByteArray svgOf(const Layout& layout, const PictureOptions& options) {
    const PictureSheet sheet(layout, options);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(sheet.size());
    svg.setViewBox(QRect(QPoint(), sheet.size()));
    // Qt 6.4 does not escape these two, so they hold nothing that a designer wrote.
    svg.setTitle(QString("Seed %1").arg(static_cast<qulonglong>(layout.seed)));
    svg.setDescription("Generated by Warren");
    QPainter painter(&svg);
    // The file names the family, so it must be one that every viewer knows.
    painter.setFont(QFont("sans-serif"));
    sheet.paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace warren
