#include "editor/drawing/art_view.h"

#include "core/art/key_marks.h"

#include <QPainter>

namespace warren {
namespace {

constexpr int chunkPixels = 512;

/// The least halving of a cell's pixels that still has a pixel for each one shown.
int detailFor(int cellPixels, double scale) {
    int pixels = cellPixels;
    while (pixels > 1 && pixels / 2 >= static_cast<int>(std::ceil(scale))) {
        pixels /= 2;
    }
    return pixels;
}

} // namespace

ArtView::ArtView(const Layout& layout, std::size_t floor, const Dungeon* dungeon, SheetCache& sheets)
    : kit_(dungeon != nullptr ? kitFor(*dungeon) : ArtKit(layout.project())),
      tiler_(kit_, *layout.catalogue, layout.floors[floor]), painter_(sheets.sheetsOf(kit_)) {
    if (dungeon != nullptr) {
        sprites_ = spritesOf(kit_, *dungeon, static_cast<std::uint32_t>(floor));
    }
}

ArtView::ArtView(const Dungeon& dungeon, std::size_t floor, SheetCache& sheets)
    : ArtView(dungeon.layout, floor, &dungeon, sheets) {
    paintsSprites_ = false;
}

ArtView::ArtView(const Project& project, const RoomTemplate& drawn, const std::optional<ThemeId>& theme,
                 SheetCache& sheets)
    : kit_(project), tiler_(kit_, drawn, theme), painter_(sheets.sheetsOf(kit_)) {}

QImage ArtView::drawChunk(Box cells, int pixelsPerCell) {
    const int reach = painter_.overhang();
    const int cell = painter_.cellPixels();
    const QImage whole = painter_.paint(tiler_.artOf(cells.grown(reach)),
                                        std::span(sprites_).first(paintsSprites_ ? sprites_.size() : 0));
    const QSize size(cells.width(), cells.height());
    return whole.copy(QRect(QPoint(reach, reach) * cell, size * cell))
        .convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size * pixelsPerCell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

bool ArtView::paint(QPainter& painter, const Viewport& viewport, QDeadlineTimer deadline) {
    const Box bounds = tiler_.bounds().grown(painter_.overhang());
    const Box visible = intersection(viewport.visibleTiles(), bounds) - bounds.topLeft();
    if (visible.empty()) {
        return true;
    }
    const int side = std::clamp(chunkPixels / painter_.cellPixels(), 1, 32);
    const double scale = viewport.scale * painter.device()->devicePixelRatio();
    const int detail = detailFor(painter_.cellPixels(), scale);
    // Pixel art stays crisp when it is enlarged.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < painter_.cellPixels());
    bool isWhole = true;
    bool hasDrawn = false;
    for (const Point chunk :
         Box{visible.left / side, visible.top / side, visible.right / side, visible.bottom / side}.points()) {
        const Box cells = intersection(Box::of({side, side}) + chunk * side + bounds.topLeft(), bounds);
        const QImage* kept = chunks_[tileKey(chunk)];
        QImage image = kept != nullptr ? *kept : QImage();
        if (image.width() != cells.width() * detail) {
            if (hasDrawn && deadline.hasExpired()) {
                isWhole = false;
            } else {
                image = drawChunk(cells, detail);
                chunks_.insert(tileKey(chunk), new QImage(image), image.sizeInBytes());
                hasDrawn = true;
            }
        }
        // Whole pixels, so that chunks meet without a seam.
        const QRectF area = viewport.toPixels(cells);
        painter.drawImage(QRectF(QPointF(area.topLeft().toPoint()), QPointF(area.bottomRight().toPoint())), image);
    }
    return isWhole;
}

void ArtView::paintSprite(QPainter& painter, const Viewport& viewport, ArtTile tile, QPointF cell) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, viewport.scale < painter_.cellPixels());
    painter.translate(viewport.origin + cell * viewport.scale);
    painter.scale(viewport.scale / painter_.cellPixels(), viewport.scale / painter_.cellPixels());
    painter_.paintTile(painter, tile, {});
    painter.restore();
}

MapLayer artLayer(const Layout& layout, const Dungeon* dungeon) {
    return [&layout, dungeon, sheets = std::make_shared<SheetCache>()](QPainter& painter, const MapFrame& frame) {
        const std::size_t floor = indexOf(layout.project().floors, frame.scene.floor().graph->id).value();
        ArtView(layout, floor, dungeon, *sheets).paint(painter, frame.viewport);
    };
}

} // namespace warren
