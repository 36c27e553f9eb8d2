#pragma once

#include "editor/map_files/map_reading.h"

namespace warren::maps {

struct TiledTileset {
    SourceTileset tiles;
    /// Where a tile object's position is within it, from (0, 0) at its top-left to (1, 1).
    QPointF anchor;
};

/// From a map's or a template's entry, which holds the tileset or names its file.
TiledTileset readTiledTileset(Reading& reading, const Record& entry);

/// Members of a class are named "outer.inner". Lists are left out.
Fields tiledProperties(const Record& owner);
/// Tiled 1.9 alone wrote "class" for it.
std::string tiledClass(const Record& owner);

} // namespace warren::maps
