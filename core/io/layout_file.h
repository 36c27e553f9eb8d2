#pragma once

#include "core/layout/layout.h"

namespace warren {

/// The layout file that docs/file-formats.md describes.
std::string writeLayout(const Layout& layout);

} // namespace warren
