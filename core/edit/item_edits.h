#pragma once

#include "core/edit/fixture_edits.h"
#include "core/edit/parts.h"

/// Edits that make items, or find one for a fixture or a door.
namespace warren {

/// A light item that a door uses up, or that has "key" in its name.
bool looksLikeAKey(const Item& item);

/// Its name gains a number if it is taken.
NewPartResult addItem(Project project, Item item);

/// Adds an item or a socket. It names an item like `example` that no fixture of its kind names yet, or else a new one.
EditResult addFixtureWithItem(Project project, const FloorId& floor, const RoomId& room, Fixture fixture,
                              const Item& example);

/// A door that becomes a key door takes a key that no other door has, if there is one. Other kinds have no key.
void setDoorKind(Project& project, const FloorId& floor, const std::vector<ConnectionId>& doors, DoorKind kind);

/// Makes a fixture open a door. An item becomes the door's key; the rest is `wireFixture`.
EditResult linkFixture(Project project, const FixtureRef& ref, const ConnectionId& door);

} // namespace warren
