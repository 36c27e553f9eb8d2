#pragma once

#include "core/layout/layout.h"

namespace warren::test {

/// Each geometry rule that a layout breaks, in words. It works tile by tile and shares no logic with the generator.
/// It knows socket tables but not plugins. Rooms are judged against each `FloorLayout::graph`.
std::vector<std::string> brokenRules(const Layout& layout);

} // namespace warren::test
