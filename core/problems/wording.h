#pragma once

#include "core/model/ids.h"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

/// An id prints in quotes, so that a name with spaces reads as one.
template <class Tag>
struct fmt::formatter<warren::Id<Tag>> : fmt::formatter<std::string_view> {
    auto format(const warren::Id<Tag>& id, fmt::format_context& context) const {
        return fmt::format_to(context.out(), "'{}'", id.text());
    }
};

namespace warren {

/// "1 door", "2 doors".
inline std::string counted(std::integral auto count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// "a", "a and b", "a, b and c"; a long list ends in "and 12 more".
template <class List>
std::string listed(const List& entries, std::string_view conjunction = "and", std::size_t most = 8) {
    std::string text;
    std::size_t index = 0;
    const std::size_t size = std::size(entries);
    for (const auto& entry : entries) {
        if (index == most && size > most + 1) {
            return fmt::format("{} {} {} more", text, conjunction, size - most);
        }
        if (index > 0) {
            text += index + 1 == size ? fmt::format(" {} ", conjunction) : ", ";
        }
        text += fmt::format("{}", entry);
        ++index;
    }
    return text;
}

} // namespace warren
