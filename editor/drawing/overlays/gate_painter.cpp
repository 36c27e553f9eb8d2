#include "editor/drawing/overlays/gate_painter.h"

#include "editor/drawing/tile_fill.h"

#include <QPainter>

namespace warren {

double glyphSideAt(double scale) {
    return std::max(scale * 0.95, std::min(scale * 2.2, 17.0));
}

void paintGate(QPainter& painter, GlyphStamp& stamp, const MapFrame& frame, const Dungeon& dungeon, std::uint32_t gate,
               GateState state) {
    const Gate& lock = dungeon.gates[gate];
    const PlacedDoor& door = dungeon.doorOf(gate);
    const std::optional<Glyph> glyph =
        state == GateState::Marked ? lockGlyph(lock.kind, dungeon.items, lock.key) : std::nullopt;
    if (glyph || state != GateState::Marked) {
        const bool isWall = state == GateState::Disguised || (glyph && glyph->isDashed);
        const QColor leaf = glyph ? QColor(glyph->colour) : floorColourOf(frame, door.fromRoom);
        TileFill(painter, frame.viewport).add(areaOf(door.tiles), isWall ? frame.palette.wall : leaf);
    }
    const QPointF middle = frame.viewport.middleOf(door.tiles);
    if (lock.oneWay && state != GateState::Disguised) {
        // With a lock as well, the arrow lies before the door.
        const Point step = stepTowards(door.facing);
        const double back = glyph ? glyphSideAt(frame.viewport.scale) : 0;
        stamp.stamp(oneWayGlyph(door.facing), middle - QPointF(step.x, step.y) * back);
    }
    if (glyph) {
        stamp.stamp(*glyph, middle);
    }
}

void paintWayOver(GlyphStamp& stamp, const Viewport& viewport, const Dungeon& dungeon, std::uint32_t gate) {
    if (const PlacedDoor& door = dungeon.doorOf(gate); dungeon.gates[gate].oneWay) {
        stamp.stamp(oneWayGlyph(door.facing), viewport.middleOf(door.tiles - stepTowards(door.facing)));
    }
}

} // namespace warren
