#pragma once

#include "core/constraints/puzzle.h"

namespace warren {

/// Drops each variant that lacks a door of its own for every one of its room's connections, counting only doors that
/// something left to the neighbour can meet, and each kind of door that a connection cannot take without
/// starving another, until nothing changes. No layout is lost.
/// Returns a room that has no variant left, which proves the floor impossible.
std::optional<std::uint32_t> narrowDomains(Puzzle& puzzle);

/// For each port type, whether a room at `end` can use it to reach one of `neighbour` under this rule.
TypeSet portTypesMeeting(const Kit& kit, const LinkRule& rule, End end, const Domain& neighbour);

/// How many of the connections the variant can serve at once. Each is given by the port types that it can use.
std::size_t connectionsServed(const Variant& variant, std::span<const TypeSet* const> connections);

} // namespace warren
