#include "core/io/spelling.h"

namespace warren::keys {
namespace {

/// Whether one letter added, dropped, changed or swapped with the next turns `a` into `b`.
bool isOneSlipApart(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

} // namespace

std::string folded(std::string_view word) {
    std::string result;
    for (const char letter : word) {
        if (letter != '_' && letter != '-' && letter != ' ') {
            result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return result;
}

bool isMisspelling(std::string_view written, std::string_view key) {
    const std::string tried = folded(written);
    const std::string meant = folded(key);
    return tried.starts_with(meant.front()) && isOneSlipApart(tried, meant);
}

} // namespace warren::keys
