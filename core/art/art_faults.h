#pragma once

#include "core/problems/problem.h"

#include <map>

namespace warren {

/// Tilesets and themes that are named but do not exist. They are warnings: art never stops generation.
Problems artFaults(const Project& project);

struct TilesetUse {
    Subject user;
    /// The columns and rows that it takes tiles from.
    Box tiles;
};

/// The templates and themes that use each tileset, existing or not.
std::map<TilesetId, std::vector<TilesetUse>> tilesetUses(const Project& project);

} // namespace warren
