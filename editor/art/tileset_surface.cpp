#include "editor/art/art_surface.h"
#include "editor/art/tile_palette.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

/// The image under its grid. A unit is a tile with the spacing after it, and the margin lies before cell (0, 0).
class TilesetSurface : public ArtSurface {
public:
    TilesetSurface(ArtSession& session, const Tileset& tileset)
        : id_(tileset.id), sheet_(session.sheets().sheetOf(tileset)) {}

    Subject subject() const override { return Subject::of(id_); }

    QRectF bounds() const override {
        if (sheet_.image.isNull()) {
            return {0, 0, 12, 8};
        }
        const SheetFile& file = sheet_.file;
        const double across = file.tileSize.width + file.spacing;
        const double down = file.tileSize.height + file.spacing;
        return {-file.margin / across, -file.margin / down, file.imageSize.width / across,
                file.imageSize.height / down};
    }

    bool paint(QPainter& painter, const Viewport& viewport) override {
        if (sheet_.image.isNull()) {
            painter.setPen(theme().warning);
            painter.drawText(grown(viewport.pixels, -24), Qt::AlignCenter | Qt::TextWordWrap, qtText(sheet_.fault));
        } else {
            paintSheet(painter, sheet_, viewport.toPixels(bounds()), viewport.pixels, theme().accent);
        }
        return true;
    }

    QString describe(Point cell) const override {
        return artAt(cell).empty() ? QString() : QObject::tr("Column %1, row %2").arg(cell.x).arg(cell.y);
    }

    ArtCell artAt(Point cell) const override {
        return Box::of({sheet_.file.columns, sheet_.file.rows}).contains(cell) ? ArtCell{id_, cell} : ArtCell{};
    }

private:
    TilesetId id_;
    Sheet sheet_;
};

} // namespace

std::unique_ptr<ArtSurface> tilesetSurface(ArtSession& session, const Tileset& tileset) {
    return std::make_unique<TilesetSurface>(session, tileset);
}

} // namespace warren
