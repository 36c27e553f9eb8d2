#pragma once

#include "core/scenes/scenes.h"
#include "core/scenes/walk_area.h"

namespace warren {

struct ViewpointPlan {
    std::vector<Point> viewpoints;
    /// For each of the targets, the viewpoint whose scene has it.
    std::vector<std::uint32_t> owners;
    /// Pairs of viewpoints in sight of each other. They join them all.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> links;
};

/// Few viewpoints, and at least one, from which each target is in clear sight. Of a target it reads what it stands for,
/// and `stand`. One of them can be walked to from `entry` without pressing a plate.
ViewpointPlan planViewpoints(const Dungeon& dungeon, const WalkArea& area, const std::vector<Hotspot>& targets,
                             std::optional<Point> entry);

} // namespace warren
