#pragma once

#include "editor/map_files/map_reading.h"

namespace warren::maps {

SourceMap readTiled(Reading& reading, const Record& root);

} // namespace warren::maps
