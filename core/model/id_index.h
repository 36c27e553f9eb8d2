#pragma once

#include "core/model/project.h"

#include <string_view>
#include <unordered_map>

namespace warren {

/// Finds entries of a list by id in constant time. The list must outlive it and not change.
template <class IdType>
class IdIndex {
public:
    template <class T>
    explicit IdIndex(const std::vector<T>& list) {
        positions_.reserve(list.size());
        for (std::size_t index = 0; index < list.size(); ++index) {
            const IdType& id = valueOf(list[index]).id;
            positions_.try_emplace(id.text(), index);
        }
    }

    std::optional<std::size_t> find(const IdType& id) const {
        const auto found = positions_.find(id.text());
        return found == positions_.end() ? std::nullopt : std::optional(found->second);
    }
    std::size_t at(const IdType& id) const { return positions_.at(id.text()); }
    bool contains(const IdType& id) const { return positions_.contains(id.text()); }

private:
    std::unordered_map<std::string_view, std::size_t> positions_;
};

} // namespace warren
