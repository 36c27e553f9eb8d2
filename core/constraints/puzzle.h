#pragma once

#include "core/constraints/link_rule.h"
#include "core/graph/room_graph.h"

#include <deque>

namespace warren {

/// The variants that a room may take. Rooms with the same choices share one.
using Domain = std::vector<const Variant*>;

/// For each type of port, whether it is in the set.
using TypeSet = std::vector<bool>;

/// One floor's rules by index: what the search solves and the diagnosis reasons about.
/// The floor's references must be sound, and the kit must outlive it.
struct Puzzle {
    Puzzle(const Kit& pieces, const Floor& floor);

    const Domain& domainOf(std::uint32_t room) const { return domains[roomDomains[room]]; }
    const LinkRule& ruleOf(std::uint32_t edge) const { return rules[edgeRules[edge]]; }
    const TypeSet& typesOf(std::uint32_t edge, End end) const {
        return typeSets[edgeTypes[edge][static_cast<std::size_t>(end)]];
    }
    End endOf(std::uint32_t edge, std::uint32_t room) const {
        return graph.edges()[edge].from == room ? End::From : End::To;
    }

    const Kit* kit;
    RoomGraph graph;
    std::vector<LinkRule> rules;
    std::vector<std::uint32_t> edgeRules;
    /// A deque, so that adding one keeps references to the rest.
    std::deque<Domain> domains;
    std::vector<std::uint32_t> roomDomains;
    /// Sets of port types; the first holds them all.
    std::vector<TypeSet> typeSets;
    /// For each edge and end, the set of port types that the room there may use for it.
    std::vector<std::array<std::uint32_t, 2>> edgeTypes;
    /// Where each room is pinned, if it is.
    std::vector<std::optional<Point>> places;
    int minDistance;
    RepeatMode repeat;
    /// The most that the floor may measure.
    Size limit;
};

/// Stands for no bound on a floor's width or height, and keeps sums of coordinates within an int.
inline constexpr int unbounded = 1 << 29;

} // namespace warren
