#pragma once

#include "core/model/project.h"

namespace warren {

/// The tiles that a template mostly has on its floor, and on its walls and pits in each situation. It has no id, and
/// no tiles unless the template's art replaces the theme.
ArtTheme themeFromArt(const RoomTemplate& room);

/// Adds that theme, named after the template's first tileset, and gives it to each floor that has none. Corridors and
/// bare rooms then match the template. Nothing if its art gives no theme.
std::optional<Project> withThemeFromArt(const Project& project, const RoomTemplate& room);

} // namespace warren
