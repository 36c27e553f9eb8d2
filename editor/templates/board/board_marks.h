#pragma once

#include "core/model/room_template.h"
#include "editor/drawing/map_palette.h"

#include <QPointF>
#include <QString>

#include <span>

class QPainter;

/// Ghosts, frames and labels on the template canvas, for a painter whose unit is a tile.
namespace warren {

QColor ghostColour(Tile kind);

/// Tints the tiles and draws a line around them.
void paintTileGhost(QPainter& painter, std::span<const Point> tiles, const QColor& colour);
void paintFrame(QPainter& painter, Box tiles, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
/// These keep their size in pixels at any zoom.
void paintHandle(QPainter& painter, QPointF centre);
void paintAlert(QPainter& painter, QPointF centre, const QColor& colour);
void paintTag(QPainter& painter, QPointF centre, const QString& text);
/// "5 × 3", just above the tiles.
void paintSizeTag(QPainter& painter, Box tiles);

} // namespace warren
