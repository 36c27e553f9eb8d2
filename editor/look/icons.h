#pragma once

#include <QColor>
#include <QIcon>

namespace warren {

/// resources/icons/NAME.svg, drawn at any size with `currentColor` as the theme's text colour or as `tint`.
QIcon icon(const QString& name, const QColor& tint = {});

} // namespace warren
