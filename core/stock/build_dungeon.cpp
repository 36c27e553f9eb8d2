#include "core/stock/build_dungeon.h"

#include "core/model/id_index.h"
#include "core/stock/furnishing.h"
#include "core/stock/stocker.h"

namespace warren {
namespace {

void addGates(Dungeon& dungeon) {
    const IdIndex<ItemId> items(dungeon.items);
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        const FloorLayout& layout = dungeon.layout.floors[floor];
        dungeon.floors[floor].firstGate = static_cast<std::uint32_t>(dungeon.gates.size());
        for (const std::uint32_t door : indexesOf(layout.doors)) {
            if (layout.doors[door].isGate) {
                const Connection& connection = layout.graph->connections[layout.doors[door].connection];
                const bool hasKey = connection.door == DoorKind::Key && connection.key;
                dungeon.gates.push_back({floor, door, connection.door,
                                         hasKey ? static_cast<std::uint32_t>(items.at(*connection.key)) : none,
                                         connection.oneWay});
            }
        }
    }
}

std::uint32_t finalGoalOf(const Layout& layout) {
    const bool isPlayable = std::ranges::all_of(layout.floors, [](const FloorLayout& floor) {
        return roomWithRole(*floor.graph, RoomRole::Start) != none &&
               roomWithRole(*floor.graph, RoomRole::Goal) != none;
    });
    return isPlayable ? roomWithRole(*layout.floors.back().graph, RoomRole::Goal) : none;
}

void joinFloors(Dungeon& dungeon) {
    for (std::size_t floor = 1; floor < dungeon.floors.size(); ++floor) {
        const auto& above = dungeon.floors[floor - 1].stairs;
        if (const auto& below = dungeon.floors[floor].entry; above && below) {
            dungeon.crossings.push_back({above->region, below->region});
            dungeon.crossings.push_back({below->region, above->region});
        }
    }
}

} // namespace

Dungeon buildDungeon(Layout layout, const std::shared_ptr<TerrainCache>& cache, const Control& control,
                     Problems& problems) {
    const std::vector<Terrain>& terrains = cache->of(*layout.catalogue);
    Dungeon dungeon{std::move(layout)};
    dungeon.terrains.emplace_back(cache, terrains.data());
    dungeon.items = dungeon.layout.project().items;
    dungeon.floors.resize(dungeon.layout.floors.size());
    dungeon.goalRoom = finalGoalOf(dungeon.layout);
    addGates(dungeon);

    const std::vector<RoomDoors> doors(dungeon.layout.floors.begin(), dungeon.layout.floors.end());
    mapGround(dungeon, terrains, doors);
    const Buckets leaving(dungeon.regions.size(), dungeon.crossings,
                          [](const Crossing& crossing) { return crossing.from; });
    std::vector<SiteFinder> sites;
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        sites.emplace_back(dungeon, floor, doors[floor]);
        furnishFloor(dungeon, floor, leaving, sites.back(),
                     derivedSeed(stockSeeds(dungeon.layout, floor).where, "designer"), problems);
    }
    if (std::ranges::any_of(dungeon.fixtures,
                            [](const PlacedFixture& fixture) { return fixture.isPlate(PlateMode::Once); })) {
        mapGround(dungeon, terrains, doors);
    }
    joinFloors(dungeon);
    stockFloors(dungeon, sites, control, problems);
    return dungeon;
}

} // namespace warren
