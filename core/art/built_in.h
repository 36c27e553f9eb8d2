#pragma once

#include "core/problems/problem.h"

/// The tileset and the themes that every project has without listing them.
namespace warren {

/// Named "warren". Its image is a resource of the pixels library.
const Tileset& builtInTileset();
/// The first is the default.
const std::vector<ArtTheme>& builtInThemes();

/// Whether a tile of the built-in tileset is furniture, which is drawn from the side.
bool isFurniture(Point tile);

bool isBuiltIn(const Subject& part);

/// The project's own, or else the built-in one of that name, or null.
const Tileset* findTileset(const Project& project, const TilesetId& id);
const ArtTheme* findTheme(const Project& project, const ThemeId& id);

} // namespace warren
