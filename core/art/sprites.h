#pragma once

#include "core/art/art_kit.h"
#include "core/play/dungeon.h"

/// The things that stand on a floor's tile layers. Any other state of one is `Look::tileFor` of another motif.
namespace warren {

/// `isUsed` gives it pressed, filled, thrown, sprung or taken, where it has such a state.
Motif motifOf(const Dungeon& dungeon, const PlacedFixture& fixture, bool isUsed = false);
/// An item is a key if it opens any door.
Motif motifOfItem(const Dungeon& dungeon, std::uint32_t item);
/// While it is closed.
Motif motifOf(DoorKind kind);

/// The look of one of a floor's rooms. A door has that of its `fromRoom`.
const Look& lookOf(const ArtKit& kit, const Layout& layout, std::uint32_t floor, std::uint32_t room);

struct Sprite {
    /// On the map.
    Point at;
    Motif motif = Motif::Item;
    ArtTile tile;
    /// Into the dungeon's fixtures or gates, if it shows one.
    std::uint32_t fixture = none;
    std::uint32_t gate = none;
    /// The item that it is, or the key that opens it.
    std::uint32_t item = none;
};

/// The tile on which a floor ends: its stairs onward, or on the last floor the goal.
std::optional<Point> endTileOf(const Dungeon& dungeon, std::uint32_t floor);

/// With a kit from `kitFor`, keys and key doors have their marks.
/// As play begins, from the bottom up: a sprite for each tile of each gate, stairs, fixtures, the goal and the party.
std::vector<Sprite> spritesOf(const ArtKit& kit, const Dungeon& dungeon, std::uint32_t floor);

} // namespace warren
