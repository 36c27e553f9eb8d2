#pragma once

#include "core/edit/parts.h"

#include <span>

/// Edits to tilesets, themes and the art of templates.
namespace warren {

/// The tiles of one tileset within `tiles`, which is in columns and rows.
Grid<ArtCell> stampOf(const TilesetId& tileset, Box tiles);

/// The pattern repeats without end.
ArtCell patternAt(const Grid<ArtCell>& pattern, Point cell);

/// Adds an empty layer above the others, with a name of its own.
void addArtLayer(RoomTemplate& room, ArtRole role = ArtRole::Over);

/// Paints those of `cells` that lie within the template with a pattern whose top-left is at `anchor` and which
/// repeats. The pattern's empty cells change nothing. A template with no layer gets one.
void paintArt(RoomTemplate& room, std::size_t layer, std::span<const Point> cells, const Grid<ArtCell>& pattern,
              Point anchor);
void eraseArt(RoomTemplate& room, std::size_t layer, std::span<const Point> cells);
/// The cells joined to `start` that have its art and its kind of tile, so that a fill of the floor stops at the walls.
std::vector<Point> artRegion(const RoomTemplate& room, std::size_t layer, Point start);

/// The tile takes the place of the situation's others, or with `asVariant` joins them. An empty one clears them.
void mapThemeTile(ArtTheme& theme, Motif motif, Sides sides, const ArtCell& cell, bool asVariant);

/// Named after `tileset.id`, or the first free name like it.
NewPart addTileset(Project project, Tileset tileset);
NewPart addTheme(Project project);

} // namespace warren
