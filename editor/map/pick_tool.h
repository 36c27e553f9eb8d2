#pragma once

#include "editor/map/map_canvas.h"

namespace warren {

/// A click selects and a double click opens the template. A drag draws a selection box on the page, and pans in the
/// preview.
std::unique_ptr<Tool> makePickTool(MapCanvas& canvas, Document& document, MapSize size);

} // namespace warren
