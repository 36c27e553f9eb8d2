#pragma once

#include "core/art/art_kit.h"
#include "core/play/dungeon.h"

namespace warren {

/// For each item; none unless it opens a door. No two keys have the same.
std::vector<std::optional<KeyMark>> keyMarksOf(const Dungeon& dungeon);

/// The project's kit, with a marked tile for each of the dungeon's keys and key doors.
ArtKit kitFor(const Dungeon& dungeon);

} // namespace warren
