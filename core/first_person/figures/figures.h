#pragma once

#include "core/first_person/picture.h"

#include <compare>

namespace warren::raycast {

/// All that views draw without a tileset. Those up to `Portcullis` are two tiles high.
enum class Figure : std::uint8_t {
    Wall,
    PitWall,
    /// Two tiles wide, with one tile of the door in its middle. Its variant holds `FramePart`s.
    Frame,
    StairsUp,
    Leaf,
    Portcullis,
    Floor,
    Ceiling,
    PitBottom,
    StairsDown,
    Banister,
    Torch,
    Banner,
    Niche,
    Grate,
    Lock,
    Halo,
    Key,
    Gem,
    Crate,
    Goal,
    Skeleton,
    Bat,
    Spikes,
    /// From here on, variant 1 is the thing once used.
    Chest,
    Plate,
    HoldPlate,
    Socket,
    Lever,
    Valve,
    Console,
    Blank
};

enum FramePart : std::uint8_t { LeftPost = 1, RightPost = 2, Keystone = 4 };

/// The built-in themes, in their order.
enum class Stone : std::uint8_t { Crypt, Moss, Sand, Ember };

constexpr bool hasLiquidPits(Stone stone) {
    return stone == Stone::Moss || stone == Stone::Ember;
}

struct Drawing {
    Figure figure = Figure::Blank;
    Stone stone = Stone::Crypt;
    int variant = 0;
    /// Of a socket, an item or a plate; 0 for none.
    Pixel colour = 0;

    friend auto operator<=>(const Drawing&, const Drawing&) = default;
};

Picture drawn(const Drawing& drawing);

} // namespace warren::raycast
