#pragma once

#include "editor/pixels/sheets.h"

#include <map>

namespace warren {

/// Loads each sheet once, and again only when its tileset's settings change.
class SheetCache {
public:
    /// As `loadSheet`.
    Sheet sheetOf(const Tileset& tileset, std::optional<int> cellPixels = {});
    Sheets sheetsOf(const ArtKit& kit);
    /// For when an image has changed on disk.
    void clear() { loaded_.clear(); }

private:
    std::map<std::pair<TilesetId, std::optional<int>>, std::pair<Tileset, Sheet>> loaded_;
};

} // namespace warren
