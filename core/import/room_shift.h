#pragma once

#include "core/model/room_template.h"

namespace warren {

/// How far the inside of `old` has moved in `fresh`, by its map growing or shrinking at the left or the top.
Point shiftBetween(const RoomTemplate& old, const RoomTemplate& fresh);

} // namespace warren
