#pragma once

#include "core/play/dungeon.h"

#include <deque>
#include <unordered_set>

namespace warren {

/// Gives each stocked lock an item that nothing else wants, so that it cannot be spent in the wrong place.
/// The project's unused items go first: as keys those with "key" in their name, and the other light ones for sockets.
class ItemSupply {
public:
    explicit ItemSupply(Dungeon& dungeon);

    std::uint32_t takeKey() { return take(keys_); }
    std::uint32_t takeSocketItem() { return take(socketItems_); }

private:
    struct Shelf {
        /// Of the items that are made up when the spare ones run out.
        std::string name;
        std::deque<std::uint32_t> spare;
        int madeUp = 0;
    };

    std::uint32_t take(Shelf& shelf);

    std::vector<Item>& items_;
    std::unordered_set<ItemId> names_;
    Shelf keys_{"key"};
    Shelf socketItems_{"fuse"};
};

} // namespace warren
