#pragma once

#include "core/playtest/playtest.h"

#include <functional>

namespace warren {

/// The tiles among which the party walks without stepping into or out of a door: a part of a room, or one door's own.
/// No lock can change it.
class WalkArea {
public:
    /// What it costs to walk to each tile. Any detour is cheaper than a once plate, and a short one than other things.
    class Costs {
    public:
        static constexpr std::int64_t unknown = INT64_MAX;

        std::int64_t at(Point tile) const { return costs_.contains(tile - origin_) ? costs_[tile - origin_] : unknown; }
        /// Where the search stopped, if it found what it sought.
        std::optional<Point> end() const { return end_; }
        /// The step from a tile that was reached towards where the search began.
        Facing stepBack(Point tile) const;

    private:
        friend class WalkArea;

        Point origin_;
        Grid<std::int64_t> costs_;
        std::optional<Point> end_;
    };

    /// The area that holds this floor tile.
    WalkArea(const Dungeon& dungeon, const TileMap& map, Position inside);

    std::uint32_t room() const { return room_; }
    /// Into the floor's doors, for a door's own tiles; otherwise `none`.
    std::uint32_t door() const { return door_; }
    /// It holds the area and what can be seen from it.
    Box bounds() const { return marks_.box() + origin_; }
    const std::vector<Point>& tiles() const { return tiles_; }
    bool hasOncePlates() const { return hasOncePlates_; }

    bool contains(Point tile) const { return has(tile, Walkable); }
    /// Floor or pit, which hide nothing.
    bool isClear(Point tile) const { return has(tile, Clear); }
    bool isOncePlate(Point tile) const { return has(tile, OncePlate); }

    /// Spreads from `start` until it comes to a tile that `isEnd` accepts.
    Costs search(Point start, const std::function<bool(Point)>& isEnd) const;
    /// The cheapest steps between two of its tiles.
    std::vector<Facing> way(Point from, Point to) const;

private:
    enum Mark : std::uint8_t { Clear = 1, Ground = 2, Walkable = 4, Furnished = 8, OncePlate = 16 };

    bool has(Point tile, Mark mark) const { return (marks_.at(tile - origin_) & mark) != 0; }

    std::uint32_t room_;
    std::uint32_t door_;
    Point origin_;
    Grid<std::uint8_t> marks_;
    std::vector<Point> tiles_;
    bool hasOncePlates_ = false;
};

} // namespace warren
