#pragma once

#include "editor/map_files/map_reading.h"

namespace warren::maps {

SourceMap readLdtk(Reading& reading, const Record& root);

} // namespace warren::maps
