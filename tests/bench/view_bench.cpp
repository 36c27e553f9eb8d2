#include "core/first_person/hotspot_boxes.h"
#include "core/first_person/view.h"
#include "core/pipeline/generator.h"
#include "tests/bench/level.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace warren::bench {
namespace {

/// Every side of a spread of scenes, in turn. `worst_ms` is the slowest side, each at its best.
void drawViews(benchmark::State& state, const Project* project, Size size, bool isLayered) {
    const auto dungeon = Generator(*project).generate(Seed{1}).dungeon;
    const Scenes scenes = dungeon ? scenesOf(*dungeon) : Scenes{};
    if (scenes.scenes.empty()) {
        state.SkipWithError("It has no scenes");
        return;
    }
    const ViewRenderer renderer(*dungeon, {});
    const ViewState start = viewStateOf(*dungeon);
    std::vector<Camera> cameras;
    for (std::size_t scene = 0; scene < scenes.scenes.size(); scene += scenes.scenes.size() / 16 + 1) {
        for (const Facing side : allFacings) {
            cameras.push_back(cameraOf(scenes.scenes[scene], side));
            // Textures are made once, on first sight.
            renderer.render(cameras.back(), start, {320, 180});
        }
    }
    std::vector<std::clock_t> best(cameras.size());
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        const std::size_t index = next++ % cameras.size();
        const std::clock_t began = std::clock();
        benchmark::DoNotOptimize(isLayered ? renderer.renderLayers(cameras[index], size).base
                                           : renderer.render(cameras[index], start, size));
        const std::clock_t took = std::clock() - began;
        best[index] = best[index] == 0 ? took : std::min(best[index], took);
    }
    state.counters["worst_ms"] = 1000.0 * static_cast<double>(std::ranges::max(best)) / CLOCKS_PER_SEC;
}

} // namespace

void addViewBenchmarks(const Level& level) {
    benchmark::RegisterBenchmark(("view_720/" + level.name).c_str(), drawViews, &level.project, Size{1280, 720}, false)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("view_layers_1440/" + level.name).c_str(), drawViews, &level.project,
                                 Size{2560, 1440}, true)
        ->Unit(benchmark::kMillisecond);
}

} // namespace warren::bench
