#pragma once

#include "core/model/project.h"

namespace warren::test {

/// Whether the first floor has any layout, by trying every door of every template against every other, tile by tile.
/// Nothing if that takes more than `tries`. It shares only the templates' door positions with the generator.
std::optional<bool> hasLayoutByPlainSearch(const Project& project, int tries);

} // namespace warren::test
