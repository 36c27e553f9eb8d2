#pragma once

#include "core/edit/edit_result.h"
#include "core/layout/layout.h"

#include <span>

/// Edits that steer a floor from its map. Rooms that are not in the floor's graph, such as extra rooms, are passed over
/// by the pins, and an edit that would do nothing is refused.
namespace warren {

enum class PinKind : std::uint8_t { Template, Place };

/// Fixes rooms as `layout` has them: the template alone, or with `Place` its transform and place too.
EditResult pinRooms(Project project, const Layout& layout, const FloorId& floor, std::span<const RoomId> rooms,
                    PinKind kind);
EditResult unpinRooms(Project project, const FloorId& floor, std::span<const RoomId> rooms);

/// Saves that these rooms are placed again, for the project's seed, while all the others stay.
EditResult rerollRooms(Project project, const FloorId& floor, std::span<const RoomId> rooms);
/// Forgets the floor's rerolls, for every seed.
EditResult clearRerolls(Project project, const FloorId& floor);

} // namespace warren
