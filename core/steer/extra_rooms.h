#pragma once

#include "core/constraints/kit.h"

/// Rooms that a floor's rules add to its graph. The floor's references must be sound.
namespace warren {

/// Each goes off a different room that its rule allows and that has a door left for it; those that find none are left
/// out. `attempt` changes which rooms take them, but not how many the seed asks for.
Floor withExtraRooms(const Kit& kit, Floor floor, Seed seed, int attempt);

/// Every rule's room, off one room of each set that could take it. It shows what may meet, and is not for laying out.
Floor withEveryExtraRoom(Floor floor);

/// For each rule that has fewer rooms to go off than it may ask for.
Problems extraRoomWarnings(const Kit& kit, const Floor& floor);

} // namespace warren
