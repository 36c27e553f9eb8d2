#pragma once

#include "core/edit/template_content.h"
#include "core/shape/outline.h"

#include <span>

/// Edits to a template's tiles, in canvas coordinates. Each leaves floor and pits walled in and the grid trimmed, and
/// keeps the doors that still fit. Those that can grow a template give nothing if it would pass the size limit.
namespace warren {

bool fitsTemplateLimit(Box tiles);

/// A rectangle of floor in a ring of wall, which `size` includes.
Grid<Tile> walledFloor(Size size);

/// Floor and pits grow walls around them. Painting `Tile::Nothing` erases.
std::optional<Drawing> painted(const Drawing& drawing, std::span<const Point> tiles, Tile kind);

/// Tiles that include outer wall are cut away, and the wall is rebuilt behind them. Otherwise the walls close in over
/// erased floor, leaving a pillar or a hole; and pits and inner walls, erased by themselves, become floor.
Drawing erased(const Drawing& drawing, std::span<const Point> tiles);

/// The connected tiles of the same kind as `start`; none for the open canvas around the template.
std::vector<Point> fillRegion(const Drawing& drawing, Point start);

std::optional<Drawing> pasted(const Drawing& drawing, const Drawing& piece);

/// What a move leaves behind, to be given to `pasted`: floor if the area lies within the room, and otherwise nothing.
Drawing vacated(const Drawing& drawing, Box area);

/// Deletes an area. One within the room that holds pits or inner walls becomes floor; any other is erased.
Drawing cleared(const Drawing& drawing, Box area);

/// Moves a side, or a stretch of one, outwards by `distance`, or inwards if that is negative. Its doors and marks go
/// with it.
std::optional<Drawing> withWallMoved(const Drawing& drawing, const Side& wall, int distance);

} // namespace warren
