#pragma once

#include "core/proof/site.h"

/// The parts of a floor in which a fault is likely to lie.
namespace warren {

/// Loops, each in its own order, shortest first: the shortest through each connection, and enough others that every
/// loop of the floor is a sum of them. Of loops with the same rooms and rules, only one.
std::vector<Part> loopsOf(const ProofSite& site, Effort& effort);

/// Each kind of connection once, as its two rooms.
std::vector<Part> pairsOf(const ProofSite& site);

/// Each kind of room with several neighbours once, followed by them.
std::vector<Part> starsOf(const ProofSite& site);

/// Up to `most` rooms, spreading from `centres`, first along the connections that leave the least choice. Only the
/// connections that `isOpen` marks are followed; an empty list marks all.
Part neighbourhoodOf(const ProofSite& site, const Part& centres, std::size_t most, const std::vector<bool>& isOpen,
                     Effort& effort);

} // namespace warren
