#include "editor/pixels/sheet_cache.h"

#include "editor/pixels/key_sheet.h"

namespace warren {

Sheet SheetCache::sheetOf(const Tileset& tileset, std::optional<int> cellPixels) {
    const auto [entry, isNew] = loaded_.try_emplace({tileset.id, cellPixels});
    if (isNew || entry->second.first != tileset) {
        entry->second = {tileset, loadSheet(tileset, cellPixels)};
    }
    return entry->second.second;
}

Sheets SheetCache::sheetsOf(const ArtKit& kit) {
    Sheets sheets{kit.cellPixels()};
    for (const Tileset& tileset : kit.tilesets()) {
        sheets.all.push_back(sheetOf(tileset, kit.cellPixels()));
    }
    addKeySheet(kit, sheets.all);
    return sheets;
}

} // namespace warren
