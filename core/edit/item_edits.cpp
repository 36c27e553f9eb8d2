#include "core/edit/item_edits.h"

#include "core/edit/graph_part.h"

#include <boost/algorithm/string/predicate.hpp>

#include <set>

namespace warren {

bool looksLikeAKey(const Item& item) {
    return !item.heavy && (item.consumed || boost::icontains(item.id.text(), "key", std::locale::classic()));
}

NewPartResult addItem(Project project, Item item) {
    item.id = ItemId(freeName(
        item.id.text(), [&](const std::string& name) { return indexOf(project.items, ItemId(name)).has_value(); }));
    project.items.push_back(item);
    return NewPart{std::move(project), Subject::of(item.id)};
}

EditResult addFixtureWithItem(Project project, const FloorId& floor, const RoomId& room, Fixture fixture,
                              const Item& example) {
    std::set<std::optional<ItemId>> named;
    for (const Shared<Floor>& each : project.floors) {
        for (const Room& holder : each->rooms) {
            for (const Fixture& other : holder.fixtures) {
                named.insert(other.kind == fixture.kind ? other.item : std::nullopt);
            }
        }
    }
    const auto spare = std::ranges::find_if(project.items, [&](const Item& item) {
        return item.heavy == example.heavy && looksLikeAKey(item) == looksLikeAKey(example) && !named.contains(item.id);
    });
    if (spare != project.items.end()) {
        fixture.item = spare->id;
        return addFixture(std::move(project), floor, room, fixture);
    }
    auto added = addItem(std::move(project), example);
    if (!added) {
        return std::unexpected(added.error());
    }
    fixture.item = ItemId(added->part.id);
    return addFixture(std::move(added->project), floor, room, fixture);
}

void setDoorKind(Project& project, const FloorId& floor, const std::vector<ConnectionId>& doors, DoorKind kind) {
    std::set<std::optional<ItemId>> taken;
    for (const Shared<Floor>& each : project.floors) {
        for (const Connection& connection : each->connections) {
            taken.insert(connection.key);
        }
    }
    const auto spare = std::ranges::find_if(
        project.items, [&](const Item& item) { return looksLikeAKey(item) && !taken.contains(item.id); });
    forEachWithId(editFloor(project, floor).connections, doors, [&](Connection& connection) {
        connection.door = kind;
        if (kind != DoorKind::Key) {
            connection.key.reset();
        } else if (!connection.key && spare != project.items.end()) {
            connection.key = spare->id;
        }
    });
}

EditResult linkFixture(Project project, const FixtureRef& ref, const ConnectionId& door) {
    const Fixture* fixture = findFixture(project, ref);
    if (fixture == nullptr || fixture->kind != FixtureKind::Item) {
        return wireFixture(std::move(project), ref, door);
    }
    const std::optional<ItemId> key = fixture->item;
    if (!key) {
        return std::unexpected(std::string("Choose which item this is first."));
    }
    forEachWithId(editFloor(project, ref.floor).connections, std::vector{door}, [&](Connection& connection) {
        connection.door = DoorKind::Key;
        connection.key = key;
    });
    return project;
}

} // namespace warren
