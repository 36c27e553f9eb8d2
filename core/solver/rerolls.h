#pragma once

#include "core/layout/control.h"
#include "core/solver/board.h"

namespace warren {

struct Rerolls {
    /// Each lists rooms to place again, while all others stay. One that fails changes nothing.
    std::vector<std::vector<std::uint32_t>> rooms;
    /// If set, a reroll may give a room only those templates, by index, that it allows.
    std::function<bool(std::size_t reroll, std::uint32_t room, std::uint32_t drawn)> mayTake;
};

/// A whole floor, after each of the rerolls in turn.
Board rerolled(Board board, const Plan& plan, Seed seed, const Rerolls& rerolls, const Control& control);

} // namespace warren
