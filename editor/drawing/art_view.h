#pragma once

#include "core/art/tiler.h"
#include "editor/drawing/map_layers.h"
#include "editor/pixels/art_painter.h"
#include "editor/pixels/sheet_cache.h"

#include <QCache>
#include <QDeadlineTimer>

namespace warren {

/// Paints tiled art at any zoom. It draws square chunks as they come into view, and keeps them.
class ArtView {
public:
    /// With the dungeon's sprites, if there is one.
    ArtView(const Layout& layout, std::size_t floor, const Dungeon* dungeon, SheetCache& sheets);
    /// For play, which paints the sprites itself as they change.
    ArtView(const Dungeon& dungeon, std::size_t floor, SheetCache& sheets);
    ArtView(const Project& project, const RoomTemplate& drawn, const std::optional<ThemeId>& theme, SheetCache& sheets);

    /// Returns false if the deadline left some chunks out or coarse; painting again goes on from there.
    bool paint(QPainter& painter, const Viewport& viewport, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// As play begins.
    const std::vector<Sprite>& sprites() const { return sprites_; }
    const ArtKit& kit() const { return kit_; }
    /// `cell` is the top-left corner of its cell, in tiles.
    void paintSprite(QPainter& painter, const Viewport& viewport, ArtTile tile, QPointF cell);

private:
    QImage drawChunk(Box cells, int pixelsPerCell);

    ArtKit kit_;
    Tiler tiler_;
    ArtPainter painter_;
    std::vector<Sprite> sprites_;
    bool paintsSprites_ = true;
    QCache<quint64, QImage> chunks_{qsizetype{96} << 20U};
};

/// For pictures: paints whichever of the layout's floors it is given. The layout and the dungeon must outlive it.
MapLayer artLayer(const Layout& layout, const Dungeon* dungeon);

} // namespace warren
