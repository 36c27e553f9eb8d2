#pragma once

#include "core/export/floor_plan.h"
#include "plugins/godot/atlas.h"

namespace warren::godot {

/// The value of `texture_filter` that keeps pixel art sharp.
inline constexpr int nearestFilter = 1;

/// From the export's own folder.
std::string floorPathOf(const FloorPlan& plan);

/// Tiles, collision, rooms, doors and fixtures.
std::string floorScene(const Dungeon& dungeon, std::uint32_t floor, const FloorPlan& plan, const ArtKit& kit,
                       const Options& options, Atlas& atlas);

} // namespace warren::godot
