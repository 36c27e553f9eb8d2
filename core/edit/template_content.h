#pragma once

#include "core/model/room_template.h"

/// Every move of what lies on a template's tiles goes through this file, so that it all shifts and turns together.
namespace warren {

/// A template, or a piece of one, on an unbounded canvas. Its grid grows and is trimmed; the canvas stays still.
struct Drawing {
    RoomTemplate room;
    /// Where the template's tile (0, 0) lies on the canvas.
    Point origin;

    Box box() const { return room.tiles.box() + origin; }
    Tile at(Point onCanvas) const { return room.tiles.at(onCanvas - origin); }

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The same picture in a grid that covers `frame` of the canvas. Tiles outside it are lost; doors are all kept.
Drawing reframed(Drawing drawing, Box frame);
/// In the smallest grid that holds its tiles and its art.
Drawing trimmed(Drawing drawing);

/// Each tile turns, as well as moving.
Grid<ArtCell> turnedArt(const Grid<ArtCell>& cells, Transform transform);
/// Simple doors that are split by wall follow their walls.
RoomTemplate transformed(RoomTemplate room, Transform transform);
/// Turns about the middle of its box; the inverse transform puts it back exactly.
Drawing transformed(Drawing drawing, Transform transform);

/// What lies within `area`, without the template's name and settings.
Drawing pieceOf(const Drawing& drawing, Box area);
/// Takes away what `pieceOf` takes, and leaves `fill` where there were tiles. Walls are not mended.
Drawing withoutPiece(Drawing drawing, Box area, Tile fill);
/// Lays a piece over a drawing, whose door mode widens if it must to take the piece's doors. Walls are not mended.
Drawing overlaid(Drawing drawing, const Drawing& piece);

} // namespace warren
