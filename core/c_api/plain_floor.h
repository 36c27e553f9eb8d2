#pragma once

#include "core/c_api/include/warren.h"
#include "core/export/floor_plan.h"
#include "core/playtest/tile_map.h"

#include <deque>
#include <span>

namespace warren {

/// They point into `dungeon`.
std::vector<WarrenItem> plainItemsOf(const Dungeon& dungeon);

/// One floor as the C structs, with the storage that they point into. `items` must outlive it.
class PlainFloor {
public:
    PlainFloor(const Dungeon& dungeon, std::uint32_t floor, FloorPlan plan, std::span<const WarrenItem> items);
    PlainFloor(const PlainFloor&) = delete;
    PlainFloor& operator=(const PlainFloor&) = delete;

    const WarrenFloor& floor() const { return floor_; }
    WarrenCell cellAt(Point tile) const;

private:
    const WarrenField* keep(const Fields& fields);
    void addRoom(const PlanRoom& room, Point origin);
    void addDoor(const PlanDoor& door, const WarrenItem* key);
    void addFixture(const PlanFixture& fixture, const WarrenItem* item);

    FloorPlan plan_;
    TileMap tiles_;
    std::deque<std::vector<WarrenField>> fields_;
    std::vector<WarrenRoom> rooms_;
    std::vector<WarrenDoor> doors_;
    std::vector<WarrenFixture> fixtures_;
    WarrenFloor floor_{};
};

} // namespace warren
