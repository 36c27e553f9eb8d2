#pragma once

#include "core/layout/control.h"
#include "core/play/rules.h"
#include "core/problems/problem.h"

namespace warren {

enum class Verdict : std::uint8_t { Safe, Losable, Unwinnable, Unknown };
template <>
inline constexpr auto keywords<Verdict> = wordList("safe", "losable", "unwinnable", "unknown");

/// The party walks to `region` through doors that are open, and acts there. For `Cross` it is the far side.
struct RouteStep {
    Action action;
    std::uint32_t region = none;

    friend bool operator==(const RouteStep&, const RouteStep&) = default;
};
using Route = std::vector<RouteStep>;

struct Reach {
    Verdict verdict = Verdict::Unknown;
    /// It ends in `Finish`. Empty when no way to win was found.
    Route winning;
    /// When losable: the fewest choices that strand the party. The last step is the one that does.
    Route fatal;
    /// For each region, the order in which it opens up: 0 is open from the start, and `none` is out of reach.
    std::vector<std::uint32_t> stages;
    /// Why the verdict is not safe, then warnings.
    Problems problems;
};

struct ReachBudget {
    /// Each state that is searched costs as much as the dungeon has gates, fixtures and items.
    std::uint64_t work = 30'000'000;
};

/// The dungeon must be playable. Cancelling gives `Unknown`.
Reach checkReach(const Dungeon& dungeon, const Control& control = {}, ReachBudget budget = {});

/// `Reach::stages` alone.
std::vector<std::uint32_t> stagesOf(const Dungeon& dungeon, const Control& control = {});

} // namespace warren
