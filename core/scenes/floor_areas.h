#pragma once

#include "core/scenes/scenes.h"
#include "core/scenes/walk_area.h"

namespace warren {

/// A step from one area into the next. One of the two is a door.
struct AreaExit {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// In `from`.
    Point stand;
    Facing facing = Facing::North;
    /// Into the targets of `from`.
    std::uint32_t target = 0;
};

/// A floor cut into the areas that hold anything of interest, with the steps between them.
struct FloorAreas {
    struct Area {
        WalkArea ground;
        /// What must be in sight. Their sides, and where they lead, are not filled in.
        std::vector<Hotspot> targets;
        std::vector<std::uint32_t> exits;
        /// Where the game begins, if it is here.
        std::optional<Point> entry;
        /// False for a door or a corridor that is only walked through, from one of its two exits to the other.
        bool needsScene = true;
    };

    /// `fixtures` are those of this floor. Cancelling leaves it unfinished.
    FloorAreas(const Dungeon& dungeon, std::uint32_t floor, std::span<const std::uint32_t> fixtures,
               const Control& control);

    static std::uint32_t wayBack(std::uint32_t exit) { return exit ^ 1U; }

    TileMap map;
    std::vector<Area> areas;
    std::vector<AreaExit> exits;
};

} // namespace warren
