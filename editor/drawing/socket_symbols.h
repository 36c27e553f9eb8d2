#pragma once

#include "core/model/socket.h"

#include <QPainterPath>

class QColor;
class QPainter;

namespace warren {

/// Fills a path that fits the square from (-0.5, -0.5) to (0.5, 0.5), scaled to the largest square in the middle of
/// `area`.
void paintGlyph(QPainter& painter, const QPainterPath& glyph, const QRectF& area, const QColor& colour);
void paintSocketSymbol(QPainter& painter, SocketSymbol symbol, const QRectF& area, const QColor& colour);

/// The socket's symbol on a rounded square of its colour.
void paintSocketBadge(QPainter& painter, const Socket& socket, const QRectF& area);

} // namespace warren
