#pragma once

#include "core/model/room_template.h"

#include <string>
#include <vector>

namespace warren {

/// Carries into `fresh`, as its map gives it, the edits that `old` has had since its import. Returns the parts whose
/// edits could not be carried, such as "tiles" and "layer 'moss'".
std::vector<std::string> carryEdits(RoomTemplate& fresh, const RoomTemplate& old, Point shift);

} // namespace warren
