#pragma once

#include "plugins/egoventure/game_plan.h"

namespace warren::egoventure {

struct RoomFiles {
    /// The scene, then its pictures.
    std::vector<ExportedFile> files;
    CacheEntry cache;
};

/// One four-side room, with its hotspots and a cut-out for each look of each thing that changes.
RoomFiles roomFiles(const GamePlan& plan, std::uint32_t scene);

} // namespace warren::egoventure
