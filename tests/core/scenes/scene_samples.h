#pragma once

#include "core/pipeline/generator.h"

namespace warren::test {

struct NamedOutcome {
    std::string name;
    Outcome outcome;
};

/// The samples, cases and puzzle files that give a dungeon.
std::vector<NamedOutcome> outcomesOfFiles();
/// Those of this many random puzzles that give a dungeon. Some are stocked, and some have bent rooms and wide doors.
std::vector<NamedOutcome> outcomesOfPuzzles(std::uint64_t count);

} // namespace warren::test
