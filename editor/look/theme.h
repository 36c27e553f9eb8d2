#pragma once

#include <QColor>

namespace warren {

struct MapPalette;

/// The editor's colours. Read them when painting: every widget repaints when the theme changes.
struct Theme {
    bool isDark = true;
    /// Behind toolbars and titles.
    QColor window;
    QColor panel;
    /// Inside text boxes.
    QColor field;
    QColor canvas;
    /// Buttons, hovered rows, and cards on a canvas.
    QColor raised;
    QColor border;
    QColor grid;
    QColor text;
    QColor mutedText;
    /// Selection and focus.
    QColor accent;
    QColor onAccent;
    QColor error;
    QColor warning;
    QColor success;
};

const Theme& theme();
/// The colours for tiles that go with it.
const MapPalette& mapPalette();
/// Restyles the whole application.
void applyTheme(bool dark);

} // namespace warren
