#include "core/play/terrain.h"

namespace warren {

Terrain::Terrain(const Grid<Tile>& tiles, const std::vector<Point>& apart) : partOf_(tiles.size(), none) {
    std::uint32_t count = 0;
    for (const Point tile : apart) {
        partOf_[tile] = count++;
    }
    const auto claim = [&](Point tile) {
        const bool isNew = tiles.at(tile) == Tile::Floor && partOf_[tile] == none;
        if (isNew) {
            partOf_[tile] = count;
        }
        return isNew;
    };
    for (const Point tile : tiles.box().points()) {
        if (tiles[tile] != Tile::Floor) {
            continue;
        }
        if (partOf_[tile] == none) {
            floodFrom(tile, claim);
            ++count;
        }
        parts_.resize(count);
        Part& part = parts_[partOf_[tile]];
        part.floor.push_back({tile});
        for (const Facing facing : allFacings) {
            if (const Point behind = tile - stepTowards(facing); tiles.at(behind) == Tile::Wall) {
                part.walls.push_back({behind, facing});
            }
        }
    }
    parts_.resize(std::max(count, 1U));
}

} // namespace warren
