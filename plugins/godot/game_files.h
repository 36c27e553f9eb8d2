#pragma once

#include "core/export/floor_plan.h"
#include "plugins/godot/atlas.h"

/// What turns the floors into a game. Paths are from the export's own folder.
namespace warren::godot {

inline constexpr auto playScenePath = "game/play.tscn";

/// The scene that a designer puts in a game.
ExportedFile dungeonScene(const Dungeon& dungeon, const std::vector<FloorPlan>& plans);
/// The dungeon with a party and a HUD.
ExportedFile playScene(ArtTile party, const Atlas& atlas, const Options& options);
/// The scripts and scenes of the runtime folder, which are the same for every dungeon.
std::vector<ExportedFile> runtimeFiles();
/// The text of a new project.godot.
std::string projectSettings(const Project& project, const Options& options);

} // namespace warren::godot
