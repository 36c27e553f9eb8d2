#pragma once

#include "editor/look/theme.h"

#include <QIcon>

#include <functional>

namespace warren {

/// resources/icons/NAME.svg, drawn at any size with `currentColor` as the theme's text colour or as `tint`.
QIcon icon(const QString& name, const QColor& tint = {});
/// In one of the theme's colours, whichever theme is on when it is drawn.
QIcon icon(const QString& name, QColor Theme::* colour);

/// `paint` fills a square of device pixels. It runs once for each size and theme, when the icon is first shown.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint);

} // namespace warren
