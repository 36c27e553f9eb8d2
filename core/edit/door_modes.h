#pragma once

#include "core/model/room_template.h"

#include <span>

/// Carries a template's doors over to another mode or another outline.
namespace warren {

/// Manual and hybrid keep every position. Simple takes the commonest length and socket and the narrowest margins.
RoomTemplate withDoorMode(RoomTemplate room, DoorMode mode);

/// Every door gets this length, as far as its wall allows.
RoomTemplate withDoorLength(RoomTemplate room, int length);

/// Drops the doors that are not on the outline, and cuts hybrid lines down to the parts that are.
Doors doorsOnOutline(const RoomTemplate& room);
/// The same, after a reshaping of the tiles `before`; doors that were already astray stay, for the designer to mend.
Doors doorsThatStillFit(const RoomTemplate& room, const Grid<Tile>& before);

/// As much of a line as lies in `area`, if that still holds its door.
std::optional<DoorLine> partWithin(const Doors& doors, const DoorLine& line, Box area);

/// Adds a manual door or a hybrid line, last. A simple room, whose doors lie anywhere, becomes a manual one with this
/// door alone. A line's door is shortened to fit it.
RoomTemplate withDoorAdded(RoomTemplate room, DoorLine line);
/// Takes away every door position that covers one of these tiles. A simple room that loses any becomes hybrid.
RoomTemplate withoutDoorsAt(const RoomTemplate& room, std::span<const Point> tiles);

} // namespace warren
