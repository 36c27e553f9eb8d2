#pragma once

#include "core/model/art.h"

#include <expected>

namespace warren {

/// An art layer as the project file has it: a line of text a row, so that a changed tile is a changed word.
struct ArtLayerText {
    std::string name;
    ArtRole role = ArtRole::Over;
    double opacity = 1;
    std::vector<TilesetId> tilesets;
    std::vector<std::string> rows;
    UnknownKeys unknown;
};

struct ArtRowFault {
    std::size_t row = 0;
    std::string cause;
};

ArtLayerText textOf(const ArtLayer& layer);
std::expected<ArtLayer, ArtRowFault> layerOf(const ArtLayerText& text);

} // namespace warren
