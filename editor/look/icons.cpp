#include "editor/look/icons.h"

#include "editor/look/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace warren {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = tint_.isValid() ? tint_ : state == QIcon::On ? theme().accent : theme().text;
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon/%1/%2/%3/%4").arg(name_, colour.name()).arg(side).arg(mode);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = render(side, colour, mode == QIcon::Disabled ? 0.35 : 1);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QPixmap render(int side, const QColor& colour, double opacity) const {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QFile file(":/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon named %s", qPrintable(name_));
            return picture;
        }
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(picture.rect(), QColor(0, 0, 0, qRound(opacity * 255)));
        return picture;
    }

    QString name_;
    QColor tint_;
};

} // namespace

QIcon icon(const QString& name, const QColor& tint) {
    return QIcon(new TintedIcon(name, tint));
}

} // namespace warren
