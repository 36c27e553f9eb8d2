#pragma once

#include "core/extension/exporter.h"
#include "core/scenes/scene_names.h"

#include <map>

/// What an export reads of the game that it goes into, and what it adds to the game's own files.
namespace warren::egoventure {

inline constexpr auto folderOption = "folder";

/// The options, with the game's own settings filled in. Paths are from the game's root.
struct GameSetup {
    /// Holds the scripts, items and pictures. It also names the folder of locations and the state.
    std::string folder;
    /// The game's `cache_scene_path`, which holds every location.
    std::string scenesRoot;
    Size window;
    /// "jpg" or "png".
    std::string pictureEnding;
    bool startsNewGame = true;
    /// Those of a room's name, in the names of its scenes.
    Digits digits = Digits::Dropped;

    std::string stateVariable() const { return folder + "_state"; }
    std::string inFolder(std::string_view name) const { return folder + '/' + std::string(name); }
};

struct CacheEntry {
    std::size_t kilobytes = 0;
    std::vector<std::string> neighbours;
};

/// By the "res://" path of each scene.
using CacheMap = std::map<std::string, CacheEntry>;

std::vector<ExportOption> offeredOptions();
std::expected<GameSetup, std::string> setupOf(const ExportInput& input);

std::string resourcePath(std::string_view path);

/// The game's cache_map.tres, without the scenes of an earlier export.
std::expected<CacheMap, std::string> ownCacheMap(const TargetFolder& game, const GameSetup& setup);
ExportedFile cacheMapFile(const CacheMap& map);
/// A sentence, if the game's cache cannot hold one of these scenes and its neighbours.
std::optional<std::string> cacheWarning(const TargetFolder& game, const CacheMap& scenes);

/// Declares the dungeon's state in game_state.gd, and makes New Game enter it if it does nothing yet.
std::expected<Exported, std::string> scriptAdditions(const TargetFolder& game, const GameSetup& setup);

} // namespace warren::egoventure
