#pragma once

#include "core/model/project.h"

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
/// These make their own levels.
void addPuzzleBenchmarks();

} // namespace warren::bench
