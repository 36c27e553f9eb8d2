#include "core/stock/item_supply.h"

#include "core/play/buckets.h"

#include <boost/algorithm/string/predicate.hpp>

namespace warren {

ItemSupply::ItemSupply(Dungeon& dungeon) : items_(dungeon.items) {
    std::unordered_set<ItemId> used;
    for (const auto& floor : dungeon.layout.project().floors) {
        for (const Room& room : floor->rooms) {
            for (const Fixture& fixture : room.fixtures) {
                used.insert(fixture.item.value_or(ItemId()));
            }
        }
        for (const Connection& connection : floor->connections) {
            if (connection.key) {
                used.insert(*connection.key);
            }
        }
    }
    for (const std::uint32_t index : indexesOf(items_)) {
        const Item& item = items_[index];
        names_.insert(item.id);
        if (!item.heavy && !used.contains(item.id)) {
            (boost::icontains(item.id.text(), "key", std::locale::classic()) ? keys_ : socketItems_)
                .spare.push_back(index);
        }
    }
}

std::uint32_t ItemSupply::take(Shelf& shelf) {
    if (!shelf.spare.empty()) {
        const std::uint32_t item = shelf.spare.front();
        shelf.spare.pop_front();
        return item;
    }
    ItemId id;
    do {
        id = ItemId(shelf.name + '_' + std::to_string(++shelf.madeUp));
    } while (names_.contains(id));
    items_.push_back({id});
    return static_cast<std::uint32_t>(items_.size() - 1);
}

} // namespace warren
