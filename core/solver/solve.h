#pragma once

#include "core/layout/control.h"
#include "core/solver/plan.h"

namespace warren {

struct Solution {
    bool isWhole = false;
    /// When not whole, the fullest floor that the search had.
    FloorLayout layout;
    /// When not whole, how often each room found no free place.
    std::vector<std::uint32_t> failures;
};

/// What to lay out.
struct Task {
    const Plan& plan;
    /// The floor that the plan was made from.
    const Shared<Floor>& graph;
    Seed seed{};
    Steps budget{};
    /// Each lists rooms to place again once the floor is whole, while all others stay. One that fails changes nothing.
    std::span<const std::vector<std::uint32_t>> rerolls;
    /// For progress reports.
    std::size_t floorIndex = 0;
    /// If set, a reroll may give a room only those templates, by index, that it allows.
    std::function<bool(std::size_t reroll, std::uint32_t room, std::uint32_t drawn)> mayTake;
};

/// A floor that is found within some budget is found, the same, within any larger one.
Solution solve(const Task& task, const Control& control);

/// Enough for nearly every seed of a floor that can be built, and spent in milliseconds on a small one.
Steps quickBudget(const Plan& plan);
/// Where the search gives up by default.
Steps fullBudget(const Plan& plan);

} // namespace warren
