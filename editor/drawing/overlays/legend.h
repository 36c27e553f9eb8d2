#pragma once

#include "editor/drawing/overlays/overlay_layers.h"

#include <QFont>

namespace warren {

/// Marks with their meanings, which flow into rows.
struct Legend {
    struct Entry {
        QString text;
        /// Fills a small square. May be empty.
        std::function<void(QPainter&, const QRectF&, const MapPalette&)> mark;
        /// It has rows to itself, and its words wrap.
        bool standsAlone = false;
    };

    std::vector<Entry> entries;
    /// Unset, it is the default font. Making a font needs a QGuiApplication, which a layout file does without.
    std::optional<QFont> font;

    double heightFor(double width) const;
    void paint(QPainter& painter, const QRectF& area, const MapPalette& palette) const;
};

/// Explains what the view shows of one floor, or of them all, and nothing else.
Legend legendOf(const OverlayView& view, std::optional<std::size_t> floor);
/// For a picture, which has no other place for them: the verdict, and the steps of any route.
void addVerdictAndSteps(Legend& legend, const OverlayView& view, std::optional<Verdict> verdict);

} // namespace warren
