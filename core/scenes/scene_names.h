#pragma once

#include <string>
#include <string_view>

/// Names of lower-case letters and underscores, valid as files on every system, from any text.
namespace warren {

/// "Crypt 2" and 7 give "crypt7". A name with no Latin letter gives "room7".
std::string sceneName(std::string_view room, int number);
/// Digits are spelt out: "Level 2" gives "level_two". Nothing else to go on gives "floor".
std::string locationName(std::string_view floor);
/// "crypt_a" for 0, "crypt_z" for 25 and "crypt_aa" for 26.
std::string withLetters(std::string_view name, std::size_t index);

} // namespace warren
