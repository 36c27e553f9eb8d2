#include "core/playtest/tile_map.h"

#include "core/play/buckets.h"

namespace warren {

TileMap::TileMap(const Dungeon& dungeon, std::uint32_t floor) {
    const Catalogue& catalogue = *dungeon.layout.catalogue;
    const FloorLayout& layout = dungeon.layout.floors[floor];
    for (const std::uint32_t room : indexesOf(layout.rooms)) {
        const PlacedRoom& placed = layout.rooms[room];
        const Grid<Tile> tiles = closedTiles(catalogue, placed.templateIndex, placed.transform);
        for (const Point tile : tiles.box().points()) {
            if (tiles[tile] != Tile::Nothing) {
                cell(tile + placed.origin) = {tiles[tile], room};
            }
        }
    }
    for (const std::uint32_t index : indexesOf(layout.doors)) {
        const PlacedDoor& door = layout.doors[index];
        for (const std::uint32_t room : {door.fromRoom, door.toRoom}) {
            for (const Point tile : doorwayTiles(catalogue, layout, door, room)) {
                if (cell(tile).door == none) {
                    cell(tile) = {Tile::Floor, room};
                }
            }
        }
        for (const Point tile : door.tiles.points()) {
            cell(tile) = {Tile::Floor, door.fromRoom, index};
        }
    }
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        const PlacedFixture& fixture = dungeon.fixtures[index];
        if (dungeon.regions[fixture.region].floor == floor && fixture.what.kind != FixtureKind::Monster) {
            cell(fixture.site.at).fixture = index;
        }
    }
}

TileMap::Cell TileMap::at(Point tile) const {
    const auto block = blocks_.find(blockOf(tile));
    return block == blocks_.end() ? Cell{} : block->second[placeInBlock(tile)];
}

} // namespace warren
