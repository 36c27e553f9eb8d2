#pragma once

#include "core/diagnose/inquiry.h"
#include "core/pipeline/generator.h"
#include "core/solver/search.h"
#include "core/steer/optional_rooms.h"

#include <mutex>

namespace warren {

struct FloorOutcome {
    LayoutStatus status = LayoutStatus::Cancelled;
    /// When found, or partly when not found.
    std::optional<FloorLayout> layout;
    Problems problems;
};

/// Lays out one floor of a project that has passed validation, and explains it when that fails.
class FloorBuilder {
public:
    /// The kit, the registry and the project must outlive it. The project is the kit's, or that with fewer pins.
    FloorBuilder(const Kit& kit, const Registry& registry, const Project& project, std::size_t index);

    /// `seed` is the whole project's.
    FloorOutcome layOut(Seed seed, const Control& control) const;
    Problems warnings() const;

private:
    FloorOutcome layOutWithEveryPin(Seed seed, const Control& control) const;
    FloorOutcome layOutFixed(Seed seed, const Control& control) const;
    FloorOutcome layOutVarying(Seed seed, const Control& control) const;
    /// `whole` is what the search gave.
    FloorOutcome outcomeOfSearch(Search& search, const Board* whole, const Shared<Floor>& graph, Seed seed,
                                 const Control& control) const;

    /// Errors that hold for every seed, worked out once. Nothing if that was cancelled.
    std::optional<Problems> proofs(const Control& control) const;
    Problems diagnosePermanentRooms(const Control& control) const;

    const Kit& kit_;
    const Registry& registry_;
    std::size_t index_;
    const Shared<Floor>& floor_;
    Problems strayParts_;
    /// For a floor that is the same for every seed, unless it is plainly impossible.
    std::optional<Plan> plan_;
    /// For a floor with optional or extra rooms.
    std::optional<OptionalRooms> optionalRooms_;

    mutable std::mutex proofsMutex_;
    mutable std::optional<Problems> proofs_;
    /// Set once `proofs_` has an error, so that later seeds need not search.
    mutable std::atomic<bool> isProvedImpossible_{false};
};

} // namespace warren
