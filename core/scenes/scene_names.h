#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Names of lower-case letters and underscores, valid as files on every system, from any text.
namespace warren {

/// A name keeps no digit of its own, because EgoVenture takes the first in a scene's name for the scene's number.
enum class Digits : std::uint8_t { Dropped, Spelt };

/// "Crypt 2" and 7 give "crypt7", or "crypt_two7". Nothing else to go on gives "room7".
std::string sceneName(std::string_view room, int number, Digits digits = Digits::Dropped);
/// Digits are spelt out: "Level 2" gives "level_two". Nothing else to go on gives "floor".
std::string locationName(std::string_view floor);
/// "crypt_a" for 0, "crypt_z" for 25 and "crypt_aa" for 26.
std::string withLetters(std::string_view name, std::size_t index);

} // namespace warren
