#pragma once

#include "editor/drawing/map_layers.h"
#include "editor/drawing/overlays/overlay_scene.h"
#include "editor/drawing/overlays/overlay_set.h"
#include "editor/drawing/overlays/route_plan.h"

namespace warren {

struct ViewpointMap;

/// What to paint over a dungeon's floors.
struct OverlayView {
    std::shared_ptr<const OverlayScene> scene;
    OverlaySet shown;
    /// May be null.
    std::shared_ptr<const RoutePlan> route;
    /// The step of the route that stands out.
    std::optional<std::size_t> step;
    /// May be null.
    std::shared_ptr<const ViewpointMap> viewpoints;

    bool shows(Overlay overlay) const { return shown.contains(overlay); }
    bool shows(const FloorOverlay::Token& token) const {
        return shows(Overlay::Fixtures) && (!token.glyph.isDashed || shows(Overlay::Hidden));
    }
};

/// Over art, the glyph of a fixture or a lock shrinks to a corner of its tile once the sprite is large enough to be
/// read.
MapLayer overlayLayer(OverlayView view, bool isOverArt = false);

/// In place of `paintLabelLayer`: the names move aside for the numbers of scenes.
MapLayer labelLayerUnder(OverlayView view);

// The marks that the legend shares with the map, in pixels.
void paintHatching(QPainter& painter, const QRectF& area, const MapPalette& palette);
void paintWire(QPainter& painter, const QLineF& line, const Glyph& from, double width);
/// Steps are round and stages square.
enum class NumberShape : std::uint8_t { Round, Square };
QRectF areaOfNumber(QPointF centre, std::size_t number);
void paintNumber(QPainter& painter, QPointF centre, std::size_t number, const QColor& colour, const MapPalette& palette,
                 NumberShape shape = NumberShape::Round);
QColor stageColour(std::uint32_t stage, std::uint32_t lastStage);
QColor routeColour(const MapPalette& palette, bool strands);
Glyph badgeGlyph(Severity severity, const MapPalette& palette);

} // namespace warren
