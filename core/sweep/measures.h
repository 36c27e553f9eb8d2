#pragma once

#include "core/pipeline/generator.h"

/// What a sweep finds out about each seed. docs/sweep.md defines each measure.
namespace warren {

/// A verdict, or why there is none: a floor lacks a start or a goal, or the seed has no layout.
enum class SeedResult : std::uint8_t { Safe, Losable, Unwinnable, Unknown, NoVerdict, Failed };
template <>
inline constexpr auto keywords<SeedResult> =
    wordList("safe", "losable", "unwinnable", "unknown", "no_verdict", "failed");
inline constexpr std::array allSeedResults{SeedResult::Safe,    SeedResult::Losable,   SeedResult::Unwinnable,
                                           SeedResult::Unknown, SeedResult::NoVerdict, SeedResult::Failed};

SeedResult resultOf(const Outcome& outcome);

enum class Measure : std::uint8_t { RouteLength, Backtracking, DeadEnds, Size, Compactness };
template <>
inline constexpr auto keywords<Measure> = wordList("route_length", "backtracking", "dead_ends", "size", "compactness");
inline constexpr std::array allMeasures{Measure::RouteLength, Measure::Backtracking, Measure::DeadEnds, Measure::Size,
                                        Measure::Compactness};

template <class T>
struct PerMeasure {
    std::array<T, allMeasures.size()> values{};

    T& operator[](Measure measure) { return values[static_cast<std::size_t>(measure)]; }
    const T& operator[](Measure measure) const { return values[static_cast<std::size_t>(measure)]; }

    friend bool operator==(const PerMeasure&, const PerMeasure&) = default;
};

/// A seed with no layout has none, and one with no winning route lacks the first two.
using Measures = PerMeasure<std::optional<std::uint64_t>>;

/// What a floor's stocking can ask for, by its key in the project file.
enum class Stocked : std::uint8_t { ItemSocket, Plate, HiddenSwitch, Flyer, KeyDoor, SecretDoor, Monster, Loot, Trap };
template <>
inline constexpr auto keywords<Stocked> = wordList("item_socket_rate", "plate_rate", "hidden_switch_rate", "flyer_rate",
                                                   "key_doors", "secret_doors", "monsters", "loot", "traps");

/// The others are counts for each floor.
constexpr bool isRate(Stocked stocked) {
    return stocked <= Stocked::Flyer;
}

struct StockingTarget {
    std::uint32_t floor = 0;
    Stocked what = Stocked::ItemSocket;
    double configured = 0;
};

/// Floor by floor: the three rates of each stocked floor, and whatever else it asks for any of.
std::vector<StockingTarget> stockingTargetsOf(const Project& project);

/// How many stocking placed, out of how many floors or, for flyers, monsters.
struct StockingTally {
    std::uint64_t placed = 0;
    std::uint64_t outOf = 0;

    friend bool operator==(StockingTally, StockingTally) = default;
};

/// All empty for a seed with no layout.
struct SeedSurvey {
    Measures measures;
    /// The template of each room and corridor.
    std::vector<std::uint32_t> templates;
    /// One for each of `stockingTargetsOf`.
    std::vector<StockingTally> stocking;
};

/// Measures the seeds of one project, on any number of threads at once.
class Surveyor {
public:
    explicit Surveyor(const Project& project);

    /// `outcome` is what `Generator::generate` gave.
    SeedSurvey survey(const Outcome& outcome) const;

private:
    /// For each template, between the middles of its outer walls, so that a shared wall counts once.
    std::vector<std::uint64_t> areas_;
    std::vector<StockingTarget> targets_;
};

} // namespace warren
