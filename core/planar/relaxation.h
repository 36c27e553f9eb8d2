#pragma once

#include "core/graph/place.h"

#include <cstdint>
#include <vector>

namespace warren::planar {

/// A drawing with no crossings, of rooms or of clusters of them.
struct Web {
    struct Node {
        Place at;
        float radius = 0;
        /// How far it can move, while all others move as far as they can, with nothing crossing.
        float leeway = 0;
    };
    struct Strand {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        float length = 0;
    };

    std::vector<Node> nodes;
    std::vector<Strand> strands;
};

/// Brings strands towards their lengths and pushes nodes clear of them. No node passes through a strand unless it
/// all but touches it.
void relax(Web& web, int rounds);

} // namespace warren::planar
