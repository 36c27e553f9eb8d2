#pragma once

#include "core/art/floor_art.h"
#include "core/art/sprites.h"
#include "editor/pixels/sheets.h"

#include <map>
#include <span>

class QPainter;

namespace warren {

/// Turns tiles into pixels as Tiled does. It keeps each tile that it has cut and turned, so use one for many pictures.
class ArtPainter {
public:
    explicit ArtPainter(Sheets sheets) : sheets_(std::move(sheets)) {}

    int cellPixels() const { return sheets_.cellPixels; }
    /// How many cells beyond its own any tile can cover.
    int overhang() const;

    /// A crossed square if its image is missing or has no such tile.
    const QImage& imageOf(ArtTile tile);
    /// In pixels, with cell (0, 0) at the painter's origin.
    void paintTile(QPainter& painter, ArtTile tile, Point cell);
    /// `art.bounds` at `cellPixels` a cell, on a clear ground. Sprites go beneath the layers that are above the party.
    QImage paint(const FloorArt& art, std::span<const Sprite> sprites = {});

private:
    void paintLayer(QPainter& painter, const TileLayer& layer);

    Sheets sheets_;
    std::map<ArtTile, QImage> cut_;
};

QImage turnedImage(const QImage& image, Transform transform);

} // namespace warren
