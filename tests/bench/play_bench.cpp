#include "core/sweep/sweep_summary.h"
#include "tests/bench/level.h"

#include <benchmark/benchmark.h>

namespace warren::bench {
namespace {

/// All that follows a layout. The same few layouts come round again.
void stockAndCheck(benchmark::State& state, const Project& project) {
    const Generator generator(project);
    std::vector<Outcome> layouts;
    for (std::uint64_t seed = 1; seed <= (project.floors.front()->rooms.size() > 500 ? 1 : 32); ++seed) {
        layouts.push_back(generator.layOut(Seed{seed}));
    }
    double safe = 0;
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        const Outcome outcome = generator.stockAndCheck(layouts[next++ % layouts.size()]);
        safe += outcome.reach && outcome.reach->verdict == Verdict::Safe ? 1 : 0;
    }
    state.counters["safe"] = benchmark::Counter(safe, benchmark::Counter::kAvgIterations);
}

/// A thousand seeds from preparing to the summary, on as many threads as the argument says.
void sweepAThousand(benchmark::State& state, const Project& project) {
    for ([[maybe_unused]] auto round : state) {
        SweepSummary summary(project);
        sweep(
            Generator(project), {Seed{1}, Seed{1000}}, static_cast<unsigned>(state.range(0)), {},
            [&](const SeedRun& run) { summary.add(run); }, [](const SeedRun&) { return false; });
        state.counters["safe"] = shareOf(summary.countOf(SeedResult::Safe), summary.seedCount());
    }
}

void addSweep(const std::string& name, const Project& project) {
    benchmark::RegisterBenchmark(("sweep_1000/" + name).c_str(), sweepAThousand, project)
        ->ArgName("jobs")
        ->Arg(1)
        ->Arg(2)
        ->MeasureProcessCPUTime()
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

/// A row of rooms from the start to the goal, each but the goal with one side room.
Project combOf(int roomCount) {
    RoomTemplate box{TemplateId("box"), Grid<Tile>({9, 9}, Tile::Wall)};
    for (const Point tile : box.tiles.box().grown(-1).points()) {
        box.tiles[tile] = Tile::Floor;
    }
    Floor floor{.id = FloorId("main"), .minDistance = 0};
    for (int room = 0; room < roomCount; ++room) {
        floor.rooms.push_back({RoomId(std::to_string(room)), SetId("rooms")});
        if (room > 0) {
            const RoomId from(std::to_string(room % 2 == 0 ? room - 2 : room - 1));
            floor.connections.push_back(
                {ConnectionId(connectionName(from, floor.rooms.back().id)), from, floor.rooms.back().id});
        }
    }
    floor.rooms.front().role = RoomRole::Start;
    floor.rooms.back().role = RoomRole::Goal;
    return {.templates = {box}, .sets = {{SetId("rooms"), {box.id}}}, .floors = {floor}};
}

Project stockedComb(int roomCount) {
    Project project = combOf(roomCount);
    project.floors[0].edit().stocking = Stocking{
        .keyDoors = roomCount / 13, .secretDoors = roomCount / 20, .monsters = roomCount / 5, .loot = roomCount / 5};
    return project;
}

/// 20 locks. Eight closets take one kind of used-up key, in any order, and each holds a key to the way on.
Project lockedComb() {
    Project project = combOf(100);
    Floor& floor = project.floors[0].edit();
    const auto lock = [&](std::size_t behind, std::size_t keyRoom, const ItemId& key) {
        floor.connections[behind - 1].door = DoorKind::Key;
        floor.connections[behind - 1].key = key;
        floor.rooms[keyRoom].fixtures.push_back({.item = key});
    };
    project.items.push_back({ItemId("small"), true});
    floor.rooms[0].fixtures.push_back({.item = project.items[0].id});
    for (std::size_t door = 0; door < 8; ++door) {
        const std::size_t closet = 1 + 2 * door;
        lock(closet, closet, project.items[0].id);
        project.items.push_back({ItemId("closet key " + std::to_string(door))});
        lock(20 + 6 * door, closet, project.items.back().id);
    }
    for (std::size_t door = 0; door < 4; ++door) {
        project.items.push_back({ItemId("key " + std::to_string(door))});
        lock(72 + 6 * door, 69 + 6 * door, project.items.back().id);
    }
    return project;
}

void addStockAndCheck(const std::string& name, const Project& project) {
    benchmark::RegisterBenchmark(("stock_and_check/" + name).c_str(), stockAndCheck, project)
        ->Unit(benchmark::kMicrosecond);
}

} // namespace

void addPlayBenchmarks(const Level& level) {
    addStockAndCheck(level.name, level.project);
    constexpr std::size_t mostRoomsSwept = 100;
    if (level.project.floors.front()->rooms.size() <= mostRoomsSwept) {
        addSweep(level.name, level.project);
    }
}

void addPuzzleBenchmarks() {
    addSweep("stocked_40", stockedComb(40));
    addStockAndCheck("100_rooms_20_locks", lockedComb());
    for (const int rooms : {40, 500, 5000}) {
        addStockAndCheck("stocked_" + std::to_string(rooms), stockedComb(rooms));
    }
}

} // namespace warren::bench
