#pragma once

#include "editor/map_files/record.h"

namespace warren::maps {

/// A TMX, TSX or TX file in the shape of Tiled's JSON, so that one reader serves both. Attributes stay text, and CSV
/// stays one string.
Json tiledXmlAsJson(const QByteArray& bytes, const Place& place);

} // namespace warren::maps
