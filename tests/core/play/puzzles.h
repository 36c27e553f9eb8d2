#pragma once

#include "core/pipeline/generator.h"

namespace warren::test {

/// Writes a one-floor puzzle whose start is "S" and goal is "G". Its items are "small" (used up), "red", "fuse" and
/// "crate" (heavy). Doors are named as in the graph: "S-A".
class Puzzle {
public:
    explicit Puzzle(const std::string& graph);

    Puzzle& put(const std::string& room, const Fixture& fixture);
    Puzzle& door(const std::string& id, DoorKind kind, const std::string& key = {});
    Puzzle& oneWay(const std::string& id);
    Outcome outcome(Seed seed = Seed{1}) const { return Generator(project).generate(seed); }
    Verdict verdict() const { return outcome().reach.value().verdict; }

    Project project;
};

Fixture item(const std::string& id);
Fixture plate(PlateMode mode, const std::string& door);
Fixture socketFor(const std::string& id, const std::string& door, FixtureEffect effect = FixtureEffect::Open);
Fixture lever(const std::string& door, FixtureEffect effect = FixtureEffect::Open);
/// To a tile of the puzzles' template, a box of 9 by 9.
Fixture pinned(Fixture fixture, Point at);

/// One or two small floors with every kind of lock and fixture, and rooms parted by pits.
Project randomPuzzle(Seed seed);

/// The subjects of the problems with this code.
std::vector<std::string> subjectsOf(const Problems& problems, const std::string& code);

} // namespace warren::test
