#include "core/arrange/arrange.h"
#include "core/diagnose/diagnosis.h"
#include "core/io/layout_file.h"
#include "core/io/project_file.h"
#include "core/pipeline/generator.h"
#include "tests/bench/level.h"

#include <benchmark/benchmark.h>

namespace warren::bench {
namespace {

void loadLevel(benchmark::State& state, const Level* level) {
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(readProject(level->text, level->name));
    }
}

void saveLevel(benchmark::State& state, const Level* level) {
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(writeProject(level->project));
    }
}

/// What the editor pays after an edit.
void firstLayout(benchmark::State& state, const Level* level) {
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(Generator(level->project).layOut(Seed{++seed}));
    }
}

void nextLayout(benchmark::State& state, const Level* level) {
    const Generator generator(level->project);
    std::uint64_t seed = 0;
    double solved = 0;
    for ([[maybe_unused]] auto round : state) {
        solved += generator.layOut(Seed{++seed}).status == LayoutStatus::Found ? 1 : 0;
    }
    state.counters["solved"] = benchmark::Counter(solved, benchmark::Counter::kAvgIterations);
}

/// The hunt for a proof that the floor is impossible, which follows a search that is slow to succeed.
void diagnosis(benchmark::State& state, const Level* level) {
    const Kit kit(std::make_shared<const Catalogue>(level->project), {});
    for ([[maybe_unused]] auto round : state) {
        state.counters["errors"] = static_cast<double>(diagnose({kit, {}, *level->project.floors.at(0), {}}).size());
    }
}

void arranging(benchmark::State& state, const Level* level) {
    Floor floor = *level->project.floors.at(0);
    for (Room& room : floor.rooms) {
        room.position.reset();
    }
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(arrangedPositions(floor));
    }
}

void layoutFile(benchmark::State& state, const Level* level) {
    const Layout layout = Generator(level->project).layOut(level->project.seed).layout;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(writeLayout(layout));
    }
}

} // namespace

void addGeneratorBenchmarks(const Level& level) {
    for (const auto& [stage, run] : {std::pair{"load/", &loadLevel},
                                     {"save/", &saveLevel},
                                     {"first_layout/", &firstLayout},
                                     {"layout/", &nextLayout},
                                     {"diagnose/", &diagnosis},
                                     {"arrange/", &arranging},
                                     {"layout_file/", &layoutFile}}) {
        benchmark::RegisterBenchmark((stage + level.name).c_str(), run, &level)->Unit(benchmark::kMicrosecond);
    }
}

} // namespace warren::bench
