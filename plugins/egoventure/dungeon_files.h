#pragma once

#include "plugins/egoventure/game_plan.h"

namespace warren::egoventure {

/// The start scene, then what the rooms share: the doors and fixtures, and the scripts.
std::vector<ExportedFile> dungeonFiles(const GamePlan& plan);

/// An inventory item and its pictures.
std::vector<ExportedFile> itemFiles(const GamePlan& plan, std::uint32_t item);

} // namespace warren::egoventure
