#pragma once

#include "core/proof/site.h"

namespace warren {

enum class Argument : std::uint8_t { Repeats, Area, Extent, Loop, Crowding, Search };

/// Rooms that cannot be laid out, whatever the rest of the floor does, and the argument that shows it.
struct Proof {
    Argument argument = Argument::Search;
    /// A loop is in its own order, and a crowded hub comes before its neighbours.
    Part rooms;
};

Finding argue(Argument argument, const ProofSite& site, const Part& part, Effort& effort);

/// How often a search found no place for each room, empty if that is not known; or nothing if it found a layout.
using FailureSource = std::function<std::optional<std::vector<std::uint32_t>>()>;

/// Looks for a proof, in tens of milliseconds at most on a floor of hundreds of rooms, and cuts it down to the fewest
/// rooms. `failures` is asked at most once, if the plainer arguments show nothing.
std::optional<Proof> findProof(const ProofSite& site, const FailureSource& failures, const Control& control);

} // namespace warren
