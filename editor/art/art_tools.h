#pragma once

#include "editor/art/art_canvas.h"

namespace warren {

std::unique_ptr<Tool> makeArtTool(ArtCanvas& canvas, ArtToolKind kind);

} // namespace warren
