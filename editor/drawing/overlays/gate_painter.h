#pragma once

#include "editor/drawing/map_layers.h"
#include "editor/drawing/overlays/glyphs.h"

namespace warren {

/// `Marked` is as the designer sees a door. In play it may also stand `Open`, or be `Disguised` as wall.
enum class GateState : std::uint8_t { Marked, Open, Disguised };

/// Below this many pixels a tile, fixtures, locks and wires would only be noise.
inline constexpr double leastGlyphScale = 2;

/// The side of a glyph on the map, in pixels: about a tile, but never too small to make out.
double glyphSideAt(double scale);

/// Paints a connection's lock and one-way arrow over its door. The stamp paints on the same painter.
void paintGate(QPainter& painter, GlyphStamp& stamp, const MapFrame& frame, const Dungeon& dungeon, std::uint32_t gate,
               GateState state = GateState::Marked);

/// For a door that has a sprite: its one-way arrow, if any, on the tile before it.
void paintWayOver(GlyphStamp& stamp, const Viewport& viewport, const Dungeon& dungeon, std::uint32_t gate);

} // namespace warren
