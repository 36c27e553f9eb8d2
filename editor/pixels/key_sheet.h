#pragma once

#include "editor/pixels/sheets.h"

namespace warren {

/// Adds the sheet of the kit's keyed tiles, if it has any, to those of its tilesets. Only the sheets that those tiles
/// come from need have been loaded.
void addKeySheet(const ArtKit& kit, std::vector<Sheet>& sheets);

} // namespace warren
