#pragma once

#include "core/art/sheet_file.h"

#include <nlohmann/json.hpp>

/// The parts of an LDtk 1.5.3 project that say what levels may hold, with every key that its schema requires.
namespace warren::ldtk {

using Json = nlohmann::ordered_json;

inline constexpr auto backgroundColour = "#101014";
inline constexpr auto entityColour = "#e0b050";

/// Adds an object as text, up to the value of one more member. The caller adds that value and the closing brace: levels
/// are far quicker to write than to hold as values.
void openObject(std::string& text, const Json& object, std::string_view key);
/// Adds the comma that an entry needs unless it is the first of its list.
std::string& nextEntry(std::string& text);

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
