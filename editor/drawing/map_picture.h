#pragma once

#include "editor/drawing/map_layers.h"
#include "editor/drawing/overlays/legend.h"

#include <QByteArray>
#include <QImage>

namespace warren {

struct PictureOptions {
    /// Pixels a tile. By default 20, and in a PNG of a large floor as few as 5. No PNG passes the caps below.
    std::optional<int> tileSize;
    /// In place of that 20.
    std::optional<int> usualTileSize;
    /// The floor to draw; by default, all of them side by side.
    std::optional<std::size_t> floor;
    MapPalette palette = MapPalette::light();
    MapLayers layers = schematicLayers();
    /// Below the floors.
    Legend legend;
    /// `encodeLayout` turns these into more layers and the legend.
    OverlaySet overlays = usualOverlays();
    /// Has `encodeLayout` draw the tiles and sprites that a game would, in place of `layers`.
    bool showsArt = false;
    /// Puts the marks of the start and the goal on their tiles.
    const Dungeon* dungeon = nullptr;
};

inline constexpr double greatestPicturePixels = 32e6;
inline constexpr double greatestPictureSide = 16'000;

// These need a QGuiApplication, for its fonts, and may run on any thread.
QImage pictureOf(const Layout& layout, const PictureOptions& options = {});
/// No cap applies to its size.
QByteArray svgOf(const Layout& layout, const PictureOptions& options = {});

} // namespace warren
