#pragma once

#include "core/sweep/measures.h"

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
    SeedSurvey survey;
};

/// Whether a run's floors, dungeon and routes are wanted. It is asked on several threads at once.
using KeepsFloors = std::function<bool(const SeedRun&)>;

/// Generates and measures each seed on `jobs` threads, the caller's among them, and hands the runs to `onRun` one at a
/// time in seed order, so that the results do not depend on `jobs`, nor the memory used on the length of the range.
/// `onRun` is called on any of those threads, while the others work on. Cancelling ends the sweep early; so does an
/// exception, which is passed on.
///
/// Without `keepsFloors` every outcome arrives whole. With it, work can run much further ahead of a slow seed.
void sweep(const Generator& generator, SeedRange seeds, unsigned jobs, const Control& control,
           const std::function<void(const SeedRun&)>& onRun, const KeepsFloors& keepsFloors = {});

} // namespace warren
