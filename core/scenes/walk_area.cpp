#include "core/scenes/walk_area.h"

#include <queue>

namespace warren {

Facing WalkArea::Costs::stepBack(Point tile) const {
    return std::ranges::min(allFacings, {}, [&](Facing facing) { return at(tile + stepTowards(facing)); });
}

WalkArea::WalkArea(const Dungeon& dungeon, const TileMap& map, Position inside)
    : room_(map.at(inside.at).room), door_(map.at(inside.at).door) {
    const FloorLayout& floor = dungeon.layout.floors[inside.floor];
    const Box box =
        door_ == none ? boundsOf(*dungeon.layout.catalogue, floor.rooms[room_]) : floor.doors[door_].tiles.grown(1);
    origin_ = box.topLeft();
    marks_ = Grid<std::uint8_t>(box.size());
    for (const Point tile : box.points()) {
        const TileMap::Cell cell = map.at(tile);
        const bool isOwn = cell.room == room_ && cell.door == door_;
        const bool isOpenAir = (cell.tile == Tile::Floor || cell.tile == Tile::Pit) && (isOwn || door_ != none);
        const bool isGround = isOwn && cell.tile == Tile::Floor;
        const bool isFurnished = isGround && cell.fixture != none;
        const bool isPlate = isFurnished && dungeon.fixtures[cell.fixture].isPlate(PlateMode::Once);
        marks_[tile - origin_] = static_cast<std::uint8_t>((isOpenAir ? Clear : 0) | (isGround ? Ground : 0) |
                                                           (isFurnished ? Furnished : 0) | (isPlate ? OncePlate : 0));
    }
    floodFrom(inside.at, [&](Point tile) {
        const bool isNew = has(tile, Ground) && !contains(tile);
        if (isNew) {
            marks_[tile - origin_] |= Walkable;
            tiles_.push_back(tile);
            hasOncePlates_ = hasOncePlates_ || isOncePlate(tile);
        }
        return isNew;
    });
}

WalkArea::Costs WalkArea::search(Point start, const std::function<bool(Point)>& isEnd) const {
    constexpr std::int64_t plateCost = std::int64_t{1} << 24U;
    constexpr std::int64_t fixtureCost = 5;
    Costs result;
    result.origin_ = origin_;
    result.costs_ = Grid<std::int64_t>(marks_.size(), Costs::unknown);
    using Entry = std::pair<std::int64_t, Point>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    // A tile costs the same from every side, so the first way found to it is the cheapest.
    const auto reach = [&](Point tile, std::int64_t cost) {
        result.costs_[tile - origin_] = cost;
        open.emplace(cost, tile);
    };
    reach(start, 0);
    while (!open.empty()) {
        const auto [cost, here] = open.top();
        open.pop();
        if (isEnd(here)) {
            result.end_ = here;
            break;
        }
        for (const Facing facing : allFacings) {
            if (const Point next = here + stepTowards(facing); contains(next) && result.at(next) == Costs::unknown) {
                const std::int64_t step = has(next, Furnished) ? fixtureCost : 1;
                reach(next, cost + (isOncePlate(next) ? plateCost : step));
            }
        }
    }
    return result;
}

std::vector<Facing> WalkArea::way(Point from, Point to) const {
    std::vector<Facing> steps;
    if (from == to) {
        return steps;
    }
    const Costs costs = search(to, [&](Point tile) { return tile == from; });
    for (Point here = from; costs.end() && here != to; here = here + stepTowards(steps.back())) {
        steps.push_back(costs.stepBack(here));
    }
    return steps;
}

} // namespace warren
