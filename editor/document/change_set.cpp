#include "editor/document/change_set.h"

#include "core/model/id_index.h"

#include <algorithm>

namespace warren {
namespace {

/// Lists the entries that differ, and says whether the list of ids does.
template <class T, class IdType>
bool compareLists(const std::vector<Shared<T>>& before, const std::vector<Shared<T>>& after,
                  std::vector<IdType>& changed) {
    const bool sameIds = std::ranges::equal(before, after, [](const auto& a, const auto& b) { return a->id == b->id; });
    if (sameIds) {
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (before[index] != after[index]) {
                changed.push_back(after[index]->id);
            }
        }
        return false;
    }
    const IdIndex<IdType> old(before);
    const IdIndex<IdType> now(after);
    for (const auto& entry : after) {
        if (const auto index = old.find(entry->id); !index || before[*index] != entry) {
            changed.push_back(entry->id);
        }
    }
    for (const auto& entry : before) {
        if (!now.contains(entry->id)) {
            changed.push_back(entry->id);
        }
    }
    return true;
}

} // namespace

bool ChangeSet::touches(const TemplateId& drawn) const {
    return opened || std::ranges::contains(templates, drawn);
}

ChangeSet changesBetween(const Project& before, const Project& after) {
    ChangeSet changes;
    changes.sockets = before.sockets != after.sockets;
    changes.items = before.items != after.items;
    changes.sets = before.sets != after.sets;
    changes.tilesets = before.tilesets != after.tilesets;
    changes.themes = before.themes != after.themes;
    changes.templateList = compareLists(before.templates, after.templates, changes.templates);
    changes.floorList = compareLists(before.floors, after.floors, changes.floors);
    return changes;
}

} // namespace warren
