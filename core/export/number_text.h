#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// Tile layers hold numbers by the hundred thousand, so exporters spell them without a value for each.
namespace warren {

/// With `separator` between them.
void appendNumbers(std::string& text, std::span<const std::uint32_t> numbers, std::string_view separator);

/// "[1, 2, 3]".
std::string numberList(std::span<const std::uint32_t> numbers);

} // namespace warren
