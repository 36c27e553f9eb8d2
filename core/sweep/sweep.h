#pragma once

#include "core/pipeline/generator.h"

namespace warren {

/// Both ends included.
struct SeedRange {
    Seed first{};
    Seed last{};

    friend bool operator==(SeedRange, SeedRange) = default;
};

/// Decimal digits only.
std::optional<Seed> parseSeed(std::string_view text);
/// "A..B" with A at most B, or one seed.
std::optional<SeedRange> parseSeedRange(std::string_view text);

struct SeedRun {
    Seed seed{};
    Outcome outcome;
    /// The time in `Generator::layOut`.
    double layoutMilliseconds = 0;
};

/// Generates each seed on `jobs` threads, the caller's among them, and hands the runs to `onRun` one at a time in seed
/// order, so that neither the results nor the memory used depend on `jobs` or on the length of the range.
/// `onRun` is called on any of those threads. Cancelling ends the sweep early; so does an exception, which is passed
/// on.
void sweep(const Generator& generator, SeedRange seeds, unsigned jobs, const Control& control,
           const std::function<void(const SeedRun&)>& onRun);

} // namespace warren
