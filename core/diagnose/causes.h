#pragma once

#include "core/diagnose/inquiry.h"

namespace warren {

/// A rule that a designer can loosen. Where several would do, the earlier is the likelier slip.
enum class Cause : std::uint8_t {
    Bounds,
    Repeats,
    Distance,
    Lengths,
    Sockets,
    Roles,
    Directions,
    Pins,
    CorridorTurns,
    RoomTurns
};

struct Causes {
    std::vector<Cause> list;
    /// Otherwise loosening any one of them is enough.
    bool areAllNeeded = false;

    bool has(Cause cause) const { return std::ranges::count(list, cause) > 0; }
    /// A sentence, after a space, on what makes the obstacle go; empty when nothing does. `told` is left out.
    std::string remedy(std::optional<Cause> told = {}) const;
};

/// Loosens each rule that bears on `rooms` in turn, and asks whether the obstacle `isGone` from the floor so changed.
Causes causesOf(const Inquiry& inquiry, const Part& rooms, const std::function<bool(const Kit&, const Floor&)>& isGone);

/// Its transforms and every turn of them.
std::vector<Transform> withAllTurns(const std::vector<Transform>& transforms);

} // namespace warren
