#include "editor/look/icons.h"

#include "editor/look/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace warren {
namespace {

class PaintedIcon : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, QIcon::State)>;

    explicit PaintedIcon(Paint paint) : paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIcon(paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        QRect square(QPoint(), QSize(1, 1).scaled(rect.size(), Qt::KeepAspectRatio));
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        const bool isDimmed = mode == QIcon::Disabled;
        QPixmap& picture = pictures_[{side, isDimmed, state, theme().isDark}];
        if (picture.isNull() && side > 0) {
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            paint_(painter, picture.rect(), state);
            if (isDimmed) {
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
            }
        }
        return picture;
    }

private:
    Paint paint_;
    std::map<std::tuple<int, bool, QIcon::State, bool>, QPixmap> pictures_;
};

} // namespace

QIcon icon(const QString& name, const QColor& tint) {
    return QIcon(new PaintedIcon([name, tint](QPainter& painter, const QRectF& area, QIcon::State state) {
        QFile file(":/icons/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon named %s", qPrintable(name));
            return;
        }
        const QColor colour = tint.isValid() ? tint : state == QIcon::On ? theme().accent : theme().text;
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter, area);
    }));
}

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint) {
    return QIcon(new PaintedIcon([paint = std::move(paint)](QPainter& painter, const QRectF& area,
                                                            QIcon::State /*state*/) { paint(painter, area); }));
}

QIcon icon(const QString& name, QColor Theme::* colour) {
    return paintedIcon([name, colour](QPainter& painter, const QRectF& area) {
        icon(name, theme().*colour).paint(&painter, area.toRect());
    });
}

} // namespace warren
