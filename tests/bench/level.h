#pragma once

#include "core/model/project.h"

#include <list>

namespace warren::bench {

/// One project file of the folder under test.
struct Level {
    std::string name;
    std::string text;
    Project project;
};

/// Each adds its benchmarks for one level, named STAGE/LEVEL. The level outlives them.
void addGeneratorBenchmarks(const Level& level);
void addPlayBenchmarks(const Level& level);
void addSceneBenchmarks(const Level& level);
void addViewBenchmarks(const Level& level);
/// One line for all the levels together.
void addNumberingBenchmark(const std::list<Level>& levels);
/// These make their own levels.
void addPuzzleBenchmarks();

} // namespace warren::bench
