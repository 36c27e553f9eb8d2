#include "core/io/json_formatting.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

bool takesLines(const nlohmann::ordered_json& value, std::string_view key) {
    if (value.is_array()) {
        return !value.empty() && (key == "tiles" || value.front().is_object());
    }
    if (value.is_object()) {
        for (const auto& member : value.items()) {
            if (takesLines(member.value(), member.key())) {
                return true;
            }
        }
    }
    return false;
}

void appendJson(const nlohmann::ordered_json& value, bool onLines, std::size_t depth, std::string& text) {
    // The commonest values are written here, since `dump` is slow to start.
    if (value.is_string()) {
        return appendJsonString(text, value.get_ref<const std::string&>());
    }
    if (value.is_number_integer()) {
        const auto digits = value.is_number_unsigned() ? fmt::format_int(value.get<std::uint64_t>()).str()
                                                       : fmt::format_int(value.get<std::int64_t>()).str();
        text += digits;
        return;
    }
    if (value.is_binary()) {
        text.append(reinterpret_cast<const char*>(value.get_binary().data()), value.get_binary().size());
        return;
    }
    if (!value.is_structured()) {
        text += value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
        return;
    }
    const auto startLine = [&](std::size_t indent) { text.append(1, '\n').append(2 * indent, ' '); };
    text += value.is_array() ? '[' : '{';
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (member != value.begin()) {
            text += onLines ? "," : ", ";
        }
        if (onLines) {
            startLine(depth + 1);
        }
        if (value.is_object()) {
            appendJsonString(text, member.key());
            text += ": ";
        }
        appendJson(*member, onLines && takesLines(*member, value.is_object() ? std::string_view(member.key()) : ""),
                   depth + 1, text);
    }
    if (onLines) {
        startLine(depth);
    }
    text += value.is_array() ? ']' : '}';
}

} // namespace

std::string formatJson(const nlohmann::ordered_json& document) {
    std::string text;
    appendJson(document, true, 0, text);
    text += '\n';
    return text;
}

nlohmann::ordered_json spelledJson(std::string_view text) {
    return nlohmann::ordered_json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

void appendJsonString(std::string& text, const std::string& value) {
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    if (std::ranges::all_of(value, isPlain)) {
        text.append(1, '"').append(value).push_back('"');
    } else {
        text += nlohmann::ordered_json(value).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }
}

} // namespace warren
