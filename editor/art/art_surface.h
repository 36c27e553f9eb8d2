#pragma once

#include "editor/art/art_session.h"

namespace warren {

/// Cells that a tool acts on, with the pattern to put there. No pattern erases.
struct ArtStroke {
    std::vector<Point> cells;
    const Grid<ArtCell>* pattern = nullptr;
    /// Where the pattern's top-left lies.
    Point anchor;
    bool withShift = false;
};

/// What the Art page shows and its tools act on: a template, a theme or a tileset. Its unit is a cell.
/// It is made afresh whenever the project or the selection changes.
class ArtSurface {
public:
    virtual ~ArtSurface() = default;

    virtual Subject subject() const = 0;
    virtual QRectF bounds() const = 0;
    /// In pixels. Returns false if there is more to paint.
    virtual bool paint(QPainter& painter, const Viewport& viewport) = 0;
    virtual QString describe(Point cell) const = 0;
    /// What picking takes from a cell.
    virtual ArtCell artAt(Point cell) const = 0;
    virtual std::vector<Point> regionAt(Point /*cell*/) const { return {}; }
    virtual void apply(Project& /*project*/, const ArtStroke& /*stroke*/) const {}
};

std::unique_ptr<ArtSurface> templateSurface(ArtSession& session, const RoomTemplate& drawn);
std::unique_ptr<ArtSurface> themeSurface(ArtSession& session, const ArtTheme& theme);
std::unique_ptr<ArtSurface> tilesetSurface(ArtSession& session, const Tileset& tileset);

} // namespace warren
