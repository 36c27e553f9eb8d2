#pragma once

#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <vector>

namespace warren {

/// The indexes of a list, for a range-based loop.
template <class List>
auto indexesOf(const List& list) {
    return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(std::size(list)));
}

/// The indexes of a list's entries, grouped by a key and in order within each group.
class Buckets {
public:
    Buckets() = default;
    /// An entry whose key is not below `keyCount` is left out.
    template <class List, class KeyOf>
    Buckets(std::size_t keyCount, const List& list, KeyOf keyOf) : starts_(keyCount + 2), members_(list.size()) {
        for (const auto& entry : list) {
            if (const std::size_t key = keyOf(entry); key < keyCount) {
                ++starts_[key + 2];
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const std::uint32_t index : indexesOf(list)) {
            if (const std::size_t key = keyOf(list[index]); key < keyCount) {
                members_[starts_[key + 1]++] = index;
            }
        }
    }

    std::span<const std::uint32_t> operator[](std::size_t key) const {
        return {members_.data() + starts_[key], members_.data() + starts_[key + 1]};
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

} // namespace warren
