#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace warren {

/// Lays JSON out for diffs: one line for each entry of a list of objects and for each row of `tiles`, whatever its
/// length.
std::string formatJson(const nlohmann::ordered_json& document);

/// A value that `formatJson` writes as this text, which must be JSON.
nlohmann::ordered_json spelledJson(std::string_view text);

/// Adds it as a JSON string.
void appendJsonString(std::string& text, const std::string& value);

} // namespace warren
