#pragma once

#include "core/play/dungeon.h"

#include <unordered_map>

namespace warren {

/// The tiles of one floor, with its doors cut.
class TileMap {
public:
    struct Cell {
        Tile tile = Tile::Nothing;
        /// Into the floor's rooms. A door's tiles count as its `from` room's.
        std::uint32_t room = none;
        /// Into the floor's doors, on a door's own tiles.
        std::uint32_t door = none;
        /// The fixture on this tile or wall. Monsters move, and are not listed.
        std::uint32_t fixture = none;
    };

    TileMap(const Dungeon& dungeon, std::uint32_t floor);

    Cell at(Point tile) const;

private:
    /// Square blocks, since a floor's bounding box may be mostly empty.
    static constexpr int blockBits = 4;
    using Block = std::array<Cell, std::size_t{1} << (2 * blockBits)>;

    static std::uint64_t blockOf(Point tile) { return tileKey({tile.x >> blockBits, tile.y >> blockBits}); }
    static std::size_t placeInBlock(Point tile) {
        constexpr int mask = (1 << blockBits) - 1;
        return static_cast<std::size_t>((tile.y & mask) << blockBits | (tile.x & mask));
    }
    Cell& cell(Point tile) { return blocks_[blockOf(tile)][placeInBlock(tile)]; }

    std::unordered_map<std::uint64_t, Block> blocks_;
};

} // namespace warren
