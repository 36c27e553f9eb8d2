#pragma once

#include "core/import/source_map.h"
#include "core/model/project.h"

#include <expected>

namespace warren {

/// A level as a template, not yet in any project.
struct ImportedRoom {
    /// Its `source` is set.
    RoomTemplate room;
    /// What the room refers to, under the names that it uses.
    std::vector<Tileset> tilesets;
    std::vector<Socket> sockets;
    /// The one chosen, or else the guess.
    WallChoice walls;
    /// For a map that Warren wrote, the name of the project that it came from.
    std::optional<std::string> exportedFrom;
    /// The map marks no doors, so the gaps in its wall were taken.
    bool doorsAreOpenings = false;
    /// The level's cell of tile (0, 0).
    Point origin;
    /// Whole sentences: where the walls and the doors came from, and then what was changed or left out.
    std::vector<std::string> report;
};

/// The error is a clause that says why the level is no room.
using RoomResult = std::expected<ImportedRoom, std::string>;

/// With no `walls`, it guesses.
RoomResult roomOf(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& walls = {});

/// How a TMX that Warren wrote keeps what Tiled has no place for.
namespace template_map {
/// A map property: a project with the one template, less what the map itself shows. Its name is the project's, and its
/// `about` the name of the file.
inline constexpr auto restProperty = "warren_template";
/// Its tiles have the classes wall, floor and pit.
inline constexpr auto shapeLayer = "Warren shape";
} // namespace template_map

} // namespace warren
