#pragma once

#include "core/model/socket.h"

#include <QColor>

namespace warren {

/// The colours of everything that shows tiles: maps, pictures and thumbnails.
struct MapPalette {
    QColor background;
    /// The band of rock around the walls.
    QColor rock;
    /// Outlines.
    QColor ink;
    QColor wall;
    QColor floor;
    QColor corridor;
    QColor pit;
    /// A door with no socket.
    QColor door;
    QColor text;
    QColor start;
    QColor goal;
    QColor selection;
    QColor fault;

    static const MapPalette& light();
    static const MapPalette& dark();
};

QColor toQColor(Colour colour);
Colour fromQColor(const QColor& colour);
/// `base` moved by `share`, from 0 to 1, towards `other`.
QColor blended(const QColor& base, const QColor& other, float share);
QColor withAlpha(QColor colour, float alpha);
/// Near black or white, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

} // namespace warren
