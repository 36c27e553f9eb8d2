#pragma once

#include "core/proof/site.h"

/// Each argument sets some rules aside and shows that the rest cannot be met, so none is ever wrong.
/// They all need a variant left for every room.
namespace warren {

/// Templates alone: too few for `none`, or no way to keep connected rooms different.
Finding argueRepeats(const ProofSite& site, const Part& part, Effort& effort);

/// The rooms cover more than the floor's bounds hold.
Finding argueArea(const ProofSite& site, const Part& part, Effort& effort);

/// One axis at a time: how near and far each join can hold its rooms, against loops, pins and bounds.
Finding argueExtent(const ProofSite& site, const Part& part, Effort& effort);

/// `loop` lists rooms in the order of a loop. No choice of doors leads back to where it began.
Finding argueLoop(const ProofSite& site, const Part& loop, Effort& effort);

/// The first room cannot hold its neighbours in the part side by side around it.
Finding argueCrowding(const ProofSite& site, const Part& part, Effort& effort);

inline constexpr std::size_t mostRoomsSearched = 80;

/// Tries every layout of a small part under all the rules; the `excused` rooms may overlap each other.
/// Rooms are placed roughly in the order given.
Finding searchExhaustively(const ProofSite& site, const Part& part, Effort& effort,
                           std::optional<RoomPair> excused = {});

} // namespace warren
