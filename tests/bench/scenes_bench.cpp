#include "core/pipeline/generator.h"
#include "core/scenes/locations.h"
#include "tests/bench/level.h"

#include <benchmark/benchmark.h>

namespace warren::bench {
namespace {

using Dungeons = std::vector<std::shared_ptr<const Dungeon>>;

void addDungeons(Dungeons& dungeons, const Project& project) {
    const Generator generator(project);
    for (std::uint64_t seed = 1; seed <= (project.floors.front()->rooms.size() > 500 ? 1 : 10); ++seed) {
        if (const Outcome outcome = generator.generate(Seed{seed}); outcome.dungeon) {
            dungeons.push_back(outcome.dungeon);
        }
    }
}

/// Viewpoints, hotspots and numbers together.
void makeScenes(benchmark::State& state, const Project& project) {
    Dungeons dungeons;
    addDungeons(dungeons, project);
    if (dungeons.empty()) {
        state.SkipWithError("no layout");
    }
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(scenesOf(*dungeons[next++ % dungeons.size()]));
    }
}

/// The time is for one location. The counts are over them all, and breadth-first numbering starts in the first room.
void numberScenes(benchmark::State& state, const std::vector<const Level*>& levels) {
    Dungeons dungeons;
    for (const Level* level : levels) {
        addDungeons(dungeons, level->project);
    }
    std::vector<std::pair<MoveGraph, int>> locations;
    const auto count = [&](const char* name, auto number) {
        state.counters[name].value += static_cast<double>(number);
    };
    for (const auto& dungeon : dungeons) {
        const Scenes scenes = scenesOf(*dungeon);
        for (const Location& location : scenes.locations) {
            std::vector<std::uint32_t> byRoom = location.scenes;
            std::ranges::sort(byRoom);
            const auto& [graph, window] = locations.emplace_back(movesAmong(scenes, byRoom), scenes.preload);
            count("scenes", graph.size());
            count("moves", graph.moves().size());
            count("outside", movesOutside(graph, preloadOrder(graph, window), window));
            count("outside_bfs", movesOutside(graph, forestOf(graph, 0, Traversal::BreadthFirst).order, window));
        }
    }
    if (locations.empty()) {
        state.SkipWithError("no layout");
    }
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        const auto& [graph, window] = locations[next++ % locations.size()];
        benchmark::DoNotOptimize(preloadOrder(graph, window));
    }
}

void addNumbering(const std::string& name, const std::vector<const Level*>& levels) {
    // A fixed number of rounds, or the layouts would be made again for each trial run.
    benchmark::RegisterBenchmark(("numbering/" + name).c_str(), numberScenes, levels)
        ->Unit(benchmark::kMicrosecond)
        ->Iterations(static_cast<benchmark::IterationCount>(10 * levels.size()));
}

} // namespace

void addSceneBenchmarks(const Level& level) {
    benchmark::RegisterBenchmark(("scenes/" + level.name).c_str(), makeScenes, level.project)
        ->Unit(benchmark::kMicrosecond)
        ->Iterations(10);
    addNumbering(level.name, {&level});
}

void addNumberingBenchmark(const std::list<Level>& levels) {
    std::vector<const Level*> all;
    all.reserve(levels.size());
    for (const Level& level : levels) {
        all.push_back(&level);
    }
    if (!all.empty()) {
        addNumbering("all", all);
    }
}

} // namespace warren::bench
