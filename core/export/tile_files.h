#pragma once

#include "core/art/floor_art.h"
#include "core/art/sheet_file.h"
#include "core/export/floor_plan.h"

/// What the exporters that write tile layers have in common.
namespace warren {

/// A sentence if a floor is empty, or spreads too far to be held as one grid.
std::optional<std::string> gridFault(const std::vector<FloorPlan>& plans);

/// "tilesets/NAME" for each sheet: safe, unique, and with no ending.
std::vector<std::string> sheetPaths(const std::vector<SheetFile>& sheets);

/// Numbers the tiles of several sheets in one run, as Tiled does.
class GlobalTileIds {
public:
    /// The sheets must outlive it.
    explicit GlobalTileIds(const std::vector<SheetFile>& sheets);

    std::uint32_t firstOf(std::size_t sheet) const { return firsts_[sheet]; }
    /// 0 for no tile. The top three bits flip it.
    std::uint32_t of(ArtTile tile) const;
    /// Row by row.
    std::vector<std::uint32_t> of(const Grid<ArtTile>& tiles) const;

private:
    const std::vector<SheetFile>& sheets_;
    std::vector<std::uint32_t> firsts_;
};

} // namespace warren
