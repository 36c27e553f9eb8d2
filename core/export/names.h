#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

/// A designer's names, made fit for places that cannot take any text.
namespace warren {

/// One part of a path that is valid on every system. It has no dot, and letters of every script are kept.
std::string safeFileName(std::string_view name, std::string_view fallback);

/// ASCII letters, digits and underscores, with no digit first.
std::string safeIdentifier(std::string_view name, std::string_view fallback);

/// Whether a path with `/` between its parts stays below where it starts, and is valid on every system.
bool isSafePath(std::string_view path);

/// Hands out names that differ in more than the case of their ASCII letters.
class UniqueNames {
public:
    /// `wanted` if it is free, or else the next free one of `wanted_2`, `wanted_3` and so on.
    std::string take(const std::string& wanted);

private:
    /// Each name taken, in lower case, with the last number put after it.
    std::unordered_map<std::string, int> taken_;
};

} // namespace warren
