#pragma once

#include "editor/map_files/record.h"

namespace warren::maps {

/// The cells of a Tiled layer or chunk, row by row, in the encoding that `layer` names. Fails unless they fill `size`.
std::vector<std::uint32_t> layerCells(const Record& layer, const Json& data, Size size);

/// The same for a plain list of numbers.
std::vector<std::uint32_t> listedCells(const Json& list, Size size, const Place& place);

QByteArray fromBase64(const std::string& text, const Place& place);

} // namespace warren::maps
