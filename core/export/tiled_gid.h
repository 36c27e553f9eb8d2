#pragma once

#include "core/geometry/transform.h"

/// A cell of a Tiled layer: a tile's global id, with its flips in the top bits.
namespace warren {

inline constexpr std::uint32_t gidIdBits = 0x0fffffff;

constexpr Transform transformOfGid(std::uint32_t gid) {
    return transformOf({(gid >> 31U & 1U) != 0, (gid >> 30U & 1U) != 0, (gid >> 29U & 1U) != 0});
}

constexpr std::uint32_t gidOf(std::uint32_t id, Transform transform) {
    const Flips flips = flipsOf(transform);
    return id | (flips.horizontal ? 1U << 31U : 0U) | (flips.vertical ? 1U << 30U : 0U) |
           (flips.diagonal ? 1U << 29U : 0U);
}

} // namespace warren
