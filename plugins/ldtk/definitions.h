#pragma once

#include "core/art/sheet_file.h"
#include "plugins/ldtk/json_as_text.h"

/// The parts of an LDtk 1.5.3 project that say what levels may hold, with every key that its schema requires.
namespace warren::ldtk {

inline constexpr auto backgroundColour = "#101014";
inline constexpr auto entityColour = "#e0b050";

/// All but its ids, its definitions and its levels.
Json projectSettings(int cellPixels);
Json tilesetDefinition(int uid, const std::string& identifier, const SheetFile& sheet, const std::string& path);
/// `type` is "Tiles", "Entities" or "IntGrid". The last gets a value for each kind of `Tile`.
Json layerDefinition(int uid, const std::string& identifier, const std::string& type, int cellPixels);
/// Drawn as an outline until it is given a tile.
Json entityDefinition(int uid, const std::string& identifier, int cellPixels);
/// `type` is "Bool", "Int", "Float", "String", "EntityRef" or "Tile".
Json fieldDefinition(int uid, const std::string& identifier, const std::string& type);

} // namespace warren::ldtk
