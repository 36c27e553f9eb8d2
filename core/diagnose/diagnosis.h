#pragma once

#include "core/diagnose/inquiry.h"

namespace warren {

/// Narrows the puzzle, and tells whether that or a count of templates already shows it impossible. Quick enough for
/// every floor that is prepared.
bool isPlainlyImpossible(Puzzle& puzzle);

/// Errors that prove the floor impossible, or none. It need not be connected. The answer depends on no seed; once
/// cancelled it is worthless.
Problems diagnose(const Inquiry& inquiry);

/// For a search that gave up. `failures` is from its `Search::Defeat`.
Problem notFound(const FloorLayout& partial, const std::vector<std::uint32_t>& failures);

} // namespace warren
