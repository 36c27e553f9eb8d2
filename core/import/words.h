#pragma once

#include "core/model/fields.h"

#include <initializer_list>
#include <string_view>

/// What the names in a map say about its layers, tiles and objects.
namespace warren {

/// Whether a name such as "OuterWalls" or "wall_2" has one of these lower-case words, or its plural.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> words);

bool namesCollision(std::string_view name);
bool namesWall(std::string_view name);
bool namesFloor(std::string_view name);
bool namesPit(std::string_view name);
bool namesDoor(std::string_view name);
bool namesOverhead(std::string_view name);

/// Whether a tile's properties mark it as one that cannot be walked on.
bool saysSolid(const Fields& properties);

/// Whatever its case and separators, or null.
const FieldValue* findProperty(const Fields& properties, std::string_view name);
/// Likewise, as text; empty when missing.
std::string propertyText(const Fields& properties, std::string_view name);

} // namespace warren
