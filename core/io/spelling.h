#pragma once

#include <string>
#include <string_view>

namespace warren::keys {

/// Lower case without separators, so that `flipX`, `Flip-X` and `flip_x` are one word.
std::string folded(std::string_view word);

/// Whether `written` looks like a try at `key`: the same when folded, or one slip away after the first letter, so
/// that `height` is no try at `weight`.
bool isMisspelling(std::string_view written, std::string_view key);

} // namespace warren::keys
