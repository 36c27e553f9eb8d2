#include "core/export/tile_files.h"

#include "core/export/names.h"
#include "core/export/tiled_gid.h"
#include "core/problems/wording.h"

namespace warren {

std::optional<std::string> gridFault(const std::vector<FloorPlan>& plans) {
    constexpr std::int64_t mostCells = 25'000'000;
    for (const FloorPlan& plan : plans) {
        if (plan.bounds.empty()) {
            return fmt::format("Floor {} has no rooms.", plan.id);
        }
        if (std::int64_t{plan.bounds.width()} * plan.bounds.height() > mostCells) {
            return fmt::format("Floor {} spans {} by {} tiles, and at most {} million can be exported.", plan.id,
                               plan.bounds.width(), plan.bounds.height(), mostCells / 1'000'000);
        }
    }
    return std::nullopt;
}

std::vector<std::string> sheetPaths(const std::vector<SheetFile>& sheets) {
    UniqueNames names;
    std::vector<std::string> paths;
    paths.reserve(sheets.size());
    for (const SheetFile& sheet : sheets) {
        paths.push_back("tilesets/" + names.take(safeFileName(sheet.name, "tiles")));
    }
    return paths;
}

GlobalTileIds::GlobalTileIds(const std::vector<SheetFile>& sheets) : sheets_(sheets), firsts_{1} {
    for (const SheetFile& sheet : sheets) {
        firsts_.push_back(firsts_.back() + static_cast<std::uint32_t>(sheet.tileCount()));
    }
}

std::uint32_t GlobalTileIds::of(ArtTile tile) const {
    if (tile.empty()) {
        return 0;
    }
    return gidOf(firsts_[tile.sheet] + static_cast<std::uint32_t>(sheets_[tile.sheet].numberOf(tile)), tile.transform);
}

std::vector<std::uint32_t> GlobalTileIds::of(const Grid<ArtTile>& tiles) const {
    std::vector<std::uint32_t> ids(tiles.cells().size());
    std::ranges::transform(tiles.cells(), ids.begin(), [this](ArtTile tile) { return of(tile); });
    return ids;
}

} // namespace warren
