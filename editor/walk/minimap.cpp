#include "editor/walk/minimap.h"

#include "editor/look/theme.h"
#include "editor/playtest/play_layers.h"

#include <QPainter>

namespace warren {

void paintMinimap(QPainter& painter, const QRect& area, const Walker& walker) {
    constexpr double tilePixels = 6;
    const PlaySession& session = walker.session();
    const MapPalette& colours = mapPalette();
    const QPointF party = areaOf(Box::at(walker.scene().viewpoint)).center();
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(area, colours.background);
    paintFloor(painter, session.generated().scenes[walker.scene().floor],
               {area, QPointF(area.center()) - party * tilePixels, tilePixels, false}, colours,
               {playLayer(*session.playtest(), session.hasFog(), party)});
    painter.restore();
    painter.setPen(theme().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace warren
