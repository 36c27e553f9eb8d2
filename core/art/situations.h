#pragma once

#include "core/model/keywords.h"

/// The situations that a theme tells apart.
namespace warren {

inline constexpr std::size_t motifCount = keywords<Motif>.size();

/// In the order of `Neighbour`.
inline constexpr std::array<Point, 8> neighbourSteps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

template <std::same_as<Neighbour>... Each>
constexpr Sides sidesOf(Each... neighbours) {
    return static_cast<Sides>((0U | ... | (1U << static_cast<unsigned>(neighbours))));
}

/// The neighbours whose step `counts` accepts.
constexpr Sides sidesWhere(auto counts) {
    unsigned bits = 0;
    for (std::size_t index = 0; index < neighbourSteps.size(); ++index) {
        bits |= counts(neighbourSteps[index]) ? 1U << index : 0U;
    }
    return static_cast<Sides>(bits);
}

constexpr bool has(Sides sides, Neighbour neighbour) {
    return (static_cast<unsigned>(sides) >> static_cast<unsigned>(neighbour) & 1U) != 0;
}

/// The ways through a door that faces this way.
constexpr Sides waysThrough(Facing facing) {
    using enum Neighbour;
    return isHorizontalWall(facing) ? sidesOf(North, South) : sidesOf(East, West);
}

constexpr bool isDoorMotif(Motif motif) {
    return motif >= Motif::Doorway && motif <= Motif::SecretDoor;
}

/// Without the corners that lie beside an edge of the set, which tell nothing more. This leaves 47 sets of the 256.
constexpr Sides withoutHiddenCorners(Sides sides) {
    const auto bits = static_cast<unsigned>(sides);
    const unsigned edges = bits & 15U;
    const unsigned hidden = (edges | edges >> 1U | edges << 3U) & 15U;
    return static_cast<Sides>(bits & ~(hidden << 4U));
}

/// Every situation of a motif, in rising order: 47 for walls and pits, 7 for shadows, 2 for doors, otherwise 1.
std::vector<Sides> situationsOf(Motif motif);

/// How unlike two situations look. An edge counts for more than all corners, and the south, where faces show, most.
int unlikeness(Sides a, Sides b);

} // namespace warren
