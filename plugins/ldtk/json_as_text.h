#pragma once

#include <nlohmann/json.hpp>

/// Levels are far quicker to write as text than to hold as values.
namespace warren::ldtk {

using Json = nlohmann::ordered_json;

/// Adds an object, up to the value of one more member. The caller adds that value and the closing brace.
inline void openObject(std::string& text, const Json& object, std::string_view key) {
    text += object.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.pop_back();
    text.append(",\"").append(key).append("\":");
}

/// Adds the comma that an entry needs unless it is the first of its list.
inline std::string& nextEntry(std::string& text) {
    if (text.back() != '[') {
        text += ',';
    }
    return text;
}

} // namespace warren::ldtk
