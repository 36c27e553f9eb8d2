#pragma once

#include "core/import/room_body.h"
#include "core/import/source_map.h"
#include "core/model/art.h"

#include <expected>

namespace warren {

/// Turns a level's layers into art layers, and gathers the tilesets that they need.
class ArtGatherer {
public:
    /// Cell (0, 0) of `kept` is the level's cell `origin`. Tiles on other cells are dropped.
    ArtGatherer(const SourceMap& map, const SourceLevel& level, Point origin, CellMask kept);

    /// A tileset of the map that has the name of one of these is taken to be that one.
    void recognise(std::vector<Tileset> known) { known_ = std::move(known); }

    /// Several where tiles share a cell, the lowest first; none for an empty layer.
    std::vector<ArtLayer> layersOf(const SourceLayer& layer);

    const std::vector<Tileset>& tilesets() const { return tilesets_; }
    std::vector<std::string> notes() const;

private:
    /// Empty if no tileset can show it.
    ArtCell cellOf(const SourceCell& cell, Point shift);
    TilesetId idOf(Tileset tileset);

    const SourceMap& map_;
    const SourceLevel& level_;
    Point origin_;
    CellMask kept_;
    std::vector<Tileset> known_;
    std::vector<Tileset> tilesets_;
    /// By tileset, tile and shift.
    std::map<std::tuple<std::uint32_t, int, Point>, ArtCell> cells_;
    int snapped_ = 0;
    int unshown_ = 0;
};

/// Whether two tilesets cut the same image in the same way, whatever their names.
bool isSameCut(const Tileset& a, const Tileset& b);

/// Gives each gap in the outline the art of the wall that stands most like it, so that an unused doorway looks like
/// wall.
void wallUpArt(std::vector<ArtLayer>& art, const RoomBody& body, const CellMask& walls);

} // namespace warren
