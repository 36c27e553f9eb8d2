#include "core/art/situations.h"

#include <bit>

namespace warren {

std::vector<Sides> situationsOf(Motif motif) {
    using enum Neighbour;
    if (isDoorMotif(motif)) {
        return {waysThrough(Facing::North), waysThrough(Facing::East)};
    }
    if (motif == Motif::Shadow) {
        return {sidesOf(North),
                sidesOf(West),
                sidesOf(North, West),
                sidesOf(NorthWest),
                sidesOf(North, NorthWest),
                sidesOf(West, NorthWest),
                sidesOf(North, West, NorthWest)};
    }
    std::vector<Sides> all;
    for (unsigned bits = 0; bits < (motif == Motif::Wall || motif == Motif::Pit ? 256U : 1U); ++bits) {
        if (const auto sides = static_cast<Sides>(bits); withoutHiddenCorners(sides) == sides) {
            all.push_back(sides);
        }
    }
    return all;
}

int unlikeness(Sides a, Sides b) {
    const unsigned differing = static_cast<unsigned>(a) ^ static_cast<unsigned>(b);
    const bool southDiffers = has(static_cast<Sides>(differing), Neighbour::South);
    return (southDiffers ? 20 : 0) + 5 * std::popcount(differing & 15U) + std::popcount(differing >> 4U);
}

} // namespace warren
