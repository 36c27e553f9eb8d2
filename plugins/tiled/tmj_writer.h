#pragma once

#include "editor/tmx/tiled_map.h"

namespace warren::tiled {

std::string tmjText(const Map& map, Encoding encoding);
std::string tsjText(const MapTileset& tileset);

} // namespace warren::tiled
