#pragma once

#include "core/model/fixture.h"

#include <cstdint>
#include <vector>

namespace warren {

/// As 0xffRRGGBB. An item's name may say what colour it is; otherwise that follows its place in `items`.
std::uint32_t itemColour(const std::vector<Item>& items, std::size_t index);

} // namespace warren
