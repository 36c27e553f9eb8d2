#pragma once

#include "core/export/map_objects.h"
#include "core/export/tile_files.h"
#include "editor/tmx/tiled_map.h"

namespace warren::tiled {

/// Makes a map of each floor. They all share the same tilesets.
class MapBuilder {
public:
    /// All but the sheets must outlive it. `ending` is that of the maps' files, to which stairs refer.
    /// `tilesetEnding` is that of the tilesets' own files, or empty to embed them.
    MapBuilder(const Dungeon& dungeon, const std::vector<FloorPlan>& plans, const ArtKit& kit,
               std::vector<SheetFile> sheets, std::string ending, std::string tilesetEnding);
    MapBuilder(const MapBuilder&) = delete;
    MapBuilder& operator=(const MapBuilder&) = delete;

    /// The art's, then one of its own for collision.
    std::vector<MapTileset> tilesets() const;
    std::string fileOf(std::uint32_t floor) const { return plans_[floor].fileName + ending_; }
    Map mapOf(std::uint32_t floor) const;

private:
    Property propertyOf(const ObjectProperty& property, std::uint32_t floor) const;
    Object objectOf(std::uint32_t floor, std::uint32_t index) const;
    Layer objectLayer(std::uint32_t floor, std::string name, std::initializer_list<ObjectGroup> groups) const;
    Layer collisionLayer(const Grid<Tile>& kinds) const;

    const Dungeon& dungeon_;
    const std::vector<FloorPlan>& plans_;
    const ArtKit& kit_;
    std::vector<SheetFile> sheets_;
    GlobalTileIds ids_;
    std::string ending_;
    std::string tilesetEnding_;
    std::vector<std::vector<MapObject>> objects_;
};

} // namespace warren::tiled
