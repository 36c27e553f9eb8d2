#pragma once

#include <algorithm>
#include <vector>

namespace warren {

/// Drops ever smaller stretches of a list while the rest `stillFails`, until no single entry can go. Keeps the order.
template <class T, class StillFails>
std::vector<T> minimalSubset(std::vector<T> list, StillFails stillFails) {
    for (auto stretch = std::ssize(list) / 2; stretch > 0;) {
        const std::size_t before = list.size();
        for (auto end = std::ssize(list); end > 0; end -= stretch) {
            std::vector<T> rest = list;
            rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - stretch, 0), rest.begin() + end);
            if (!rest.empty() && stillFails(rest)) {
                list = std::move(rest);
            }
        }
        stretch = stretch == 1 && list.size() < before ? 1 : stretch / 2;
    }
    return list;
}

} // namespace warren
