#include "core/io/project_file.h"
#include "tests/bench/level.h"

#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <list>
#include <set>
#include <sstream>

namespace warren::bench {
namespace {

std::list<Level> levelsIn(const std::filesystem::path& folder) {
    std::list<Level> levels;
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(
             std::filesystem::directory_iterator(folder), std::filesystem::directory_iterator())) {
        if (file.extension() == ".warren") {
            std::ostringstream text;
            text << std::ifstream(file, std::ios::binary).rdbuf();
            auto project = readProject(text.str(), file.string());
            if (!project) {
                throw std::runtime_error(project.error().message());
            }
            levels.push_back({file.stem().string(), text.str(), std::move(*project)});
        }
    }
    return levels;
}

} // namespace
} // namespace warren::bench

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (argc != 2) {
        std::cerr << "usage: warren_bench FOLDER [--benchmark_filter=REGEX]\n";
        return 2;
    }
    const auto levels = warren::bench::levelsIn(argv[1]);
    for (const auto& level : levels) {
        warren::bench::addGeneratorBenchmarks(level);
        warren::bench::addPlayBenchmarks(level);
        warren::bench::addSceneBenchmarks(level);
        warren::bench::addViewBenchmarks(level);
    }
    warren::bench::addNumberingBenchmark(levels);
    warren::bench::addPuzzleBenchmarks();
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
