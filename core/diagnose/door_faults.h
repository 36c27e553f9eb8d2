#pragma once

#include "core/diagnose/inquiry.h"

namespace warren {

/// Why narrowing left `emptied` no template: connections whose doors cannot meet, rooms with too few doors, or else
/// the fewest rooms whose needs conflict. Never empty.
Problems doorFaults(const Inquiry& inquiry, std::uint32_t emptied);

/// Two rooms that their corridors cannot hold `min_distance` apart; `holds` says whether they can at a lower one.
Problem corridorTooShort(const Inquiry& inquiry, std::uint32_t edge, const std::function<bool(const Floor&)>& holds);

} // namespace warren
