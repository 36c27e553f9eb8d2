#pragma once

#include "core/reach/reach.h"

namespace warren {

/// The layout file that docs/file-formats.md describes.
std::string writeLayout(const Dungeon& dungeon, const std::optional<Reach>& reach);
/// The same with rooms and doors alone, and gates as the designer set them.
std::string writeLayout(const Layout& layout);

} // namespace warren
