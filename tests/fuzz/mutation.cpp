#include "tests/fuzz/mutation.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace warren::fuzz {
namespace {

/// The run of `letters` at or after a random place. It may be empty.
std::string_view anyRun(std::string_view text, std::string_view letters, Random& random) {
    const std::size_t inside = text.find_first_of(letters, random.below(text.size()));
    if (inside == std::string_view::npos) {
        return text.substr(text.size());
    }
    const std::size_t start = text.find_last_not_of(letters, inside) + 1;
    return text.substr(start, text.find_first_not_of(letters, inside) - start);
}

/// The value after a random `:` or `=`, within its quotes.
std::string_view anyValue(std::string_view text, Random& random) {
    const std::size_t from = random.below(text.size());
    const std::size_t quote = std::min(text.find(": \"", from), text.find("=\"", from));
    if (quote == std::string_view::npos) {
        return text.substr(text.size());
    }
    const std::size_t start = text.find('"', quote) + 1;
    return text.substr(start, text.find('"', start) - start);
}

std::string_view anyLine(std::string_view text, Random& random) {
    const std::size_t start = text.rfind('\n', random.below(text.size())) + 1;
    return text.substr(start, text.find('\n', start) + 1 - start);
}

} // namespace

void mutateText(std::string& text, Random& random) {
    constexpr std::array edges{"-1",       "0.5",       "512",        "513",         "1000",       "4096", "16384",
                               "10000000", "-10000000", "2147483647", "-2147483648", "4294967295", "1e308"};
    constexpr std::string_view digits = "-0123456789";
    const auto replace = [&](std::string_view part, const std::string& with) {
        text.replace(static_cast<std::size_t>(part.data() - text.data()), part.size(), with);
    };
    if (text.empty()) {
        return;
    }
    switch (random.below(7)) {
    case 0:
        return replace(anyRun(text, digits, random), random.pick(edges));
    case 1:
    case 2:
        return replace(anyRun(text, digits, random), std::to_string(random.below(10)));
    case 3:
        return replace(anyValue(text, random), std::string(anyValue(text, random)));
    case 4:
        return replace(anyRun(text, "#.~", random).substr(0, 2), random.pick(std::array{"#", " #", "#.", ".~", "###"}));
    case 5:
        return replace(anyLine(text, random), "");
    default:
        const std::string line(anyLine(text, random));
        return replace(anyLine(text, random), line + (random.chance(0.5) ? line : ""));
    }
}

} // namespace warren::fuzz
