#pragma once

#include "core/constraints/puzzle.h"
#include "core/proof/effort.h"

#include <tuple>

namespace warren {

/// Some rooms of a floor, with all the connections among them. What cannot be built alone cannot be built in the floor.
using Part = std::vector<std::uint32_t>;
using RoomPair = std::pair<std::uint32_t, std::uint32_t>;

/// `Unproved` means that the argument was followed to its end; `Undecided` that the effort ran out first.
enum class Standing : std::uint8_t { Impossible, Unproved, Undecided };

struct Finding {
    Standing standing = Standing::Unproved;
    /// When impossible: rooms that are enough for the argument, in an order that suits it.
    Part rooms;
    /// The two rooms that were most often in each other's way.
    std::optional<RoomPair> clash;

    bool isImpossible() const { return standing == Standing::Impossible; }
};

/// A floor as the proofs see it. It remembers what it works out, so it belongs to one thread.
class ProofSite {
public:
    /// A connection seen from one end. Those with equal keys can be made in the same ways.
    using LinkKey = std::tuple<std::uint32_t, End, std::uint32_t, std::uint32_t>;

    /// Two `loose` rooms may be joined directly by a connection that the puzzle lacks. It may be empty.
    explicit ProofSite(const Puzzle& puzzle, std::vector<bool> loose = {})
        : puzzle_(puzzle), loose_(std::move(loose)) {}

    const Puzzle& puzzle() const { return puzzle_; }
    const RoomGraph& graph() const { return puzzle_.graph; }
    bool isLoose(std::uint32_t room) const { return !loose_.empty() && loose_[room]; }
    bool isPinned(std::uint32_t room) const { return puzzle_.places[room].has_value(); }

    std::optional<std::uint32_t> edgeBetween(std::uint32_t a, std::uint32_t b) const;
    std::vector<std::uint32_t> edgesWithin(const Part& part) const;
    /// Each room's position in the part, or `unreached`.
    std::vector<std::uint32_t> positionsIn(const Part& part) const;
    /// The distance that two rooms must keep.
    int gapFor(std::uint32_t a, std::uint32_t b) const;

    LinkKey keyOf(std::uint32_t room, RoomGraph::Neighbour link) const {
        return {puzzle_.edgeRules[link.edge], puzzle_.endOf(link.edge, room), puzzle_.roomDomains[room],
                puzzle_.roomDomains[link.room]};
    }
    /// Each way to join `far` along `edge` to `near`, which is what `room` has taken.
    const std::vector<Join>& joins(std::uint32_t edge, std::uint32_t room, const Variant& near, const Variant& far,
                                   Effort& effort) const;

private:
    const Puzzle& puzzle_;
    std::vector<bool> loose_;
    mutable std::map<std::tuple<std::uint32_t, End, const Variant*, const Variant*>, std::vector<Join>> joins_;
};

/// All the rooms, in order.
Part wholeFloor(const RoomGraph& graph);
/// The templates of a domain, by index, each once and in order.
std::vector<std::uint32_t> templatesOf(const Domain& domain);

} // namespace warren
