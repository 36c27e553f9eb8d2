#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace warren {

using FieldValue = std::variant<bool, std::int64_t, double, std::string>;

/// A designer's own data, by name, which Warren passes on to the layout file.
using Fields = std::map<std::string, FieldValue>;

/// Keys of a file that this version does not know, each with its JSON text, kept so that saving loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

} // namespace warren
