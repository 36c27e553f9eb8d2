#pragma once

#include "core/import/masks.h"
#include "core/import/source_map.h"
#include "core/model/template_source.h"

namespace warren {

/// What a level's cells are, within an area whose top-left is (0, 0) of each mask.
struct LevelCells {
    CellMask walls;
    CellMask pits;
    /// Whatever is painted, walls and pits included.
    CellMask painted;
    /// The solid tiles that stand on other layers than the walls'. They never shape the outline.
    CellMask props;
};

/// No cell has it, so alone in a choice it makes no wall, where an empty list would make all.
inline constexpr int noValue = 0;

/// Null when there is none. A layer in a group also answers to its own name, and case does not matter.
const SourceLayer* findLayer(const SourceLevel& level, const std::string& name);

/// The values of a layer that are walls, given those that were chosen.
std::vector<int> wallValuesOf(const SourceLayer& layer, const std::vector<int>& chosen);

/// With the solid tiles of the other layers too, unless this one is meant to hold all that collides.
WallChoice choiceOf(const SourceLayer& layer, std::vector<int> values = {});
bool hasProps(const SourceLevel& level, const SourceLayer& walls);

LevelCells cellsOf(const SourceLevel& level, Box area, const WallChoice& choice);

struct WallGuess {
    WallChoice choice;
    /// Follows "because".
    std::string reason;
};

/// The likeliest first. The last is always the outline.
std::vector<WallGuess> guessWalls(const SourceLevel& level, Box area);

/// Such as "layer 'Collisions', values 1 and 2".
std::string wordsFor(const WallChoice& choice);

} // namespace warren
