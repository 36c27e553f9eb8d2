#pragma once

#include "core/reach/state_tree.h"

namespace warren {

/// Plays for a search: it takes the actions that cannot change the answer, and lists those that can.
class Player {
public:
    enum class Aim : std::uint8_t {
        /// Can the goal be reached? An open door is never worse than a shut one, so it opens all that it can afford to.
        Win,
        /// Likewise, without hidden switches.
        WinOpenly,
        /// Can the party be stranded? Leaving a key behind is a choice too, if the party may be unable to return for
        /// it.
        Lose
    };

    Player(const Maze& maze, Aim aim) : maze_(maze), aim_(aim) {}

    /// Takes each harmless action, adding it to `steps`, and names the party's place by the least area around it.
    void settle(Situation& situation, Route& steps);
    /// What else the party might do in a settled situation.
    Route choices(const Situation& situation);
    /// After either: the areas that the party can walk to and back from.
    const std::vector<std::uint32_t>& around() const { return around_; }
    /// After either: the step into the goal, if the party can walk there.
    std::optional<RouteStep> finish() const { return finish_; }

private:
    void survey(const Situation& situation);
    void surveyHazards(const Situation& situation);
    Flags awayFromHome(const Situation& situation) const;
    bool isWorthTrying(const PlayState& state, const Maze::Option& option) const;
    bool isHarmless(const PlayState& state, const Maze::Option& option) const;
    bool hasEnough(const PlayState& state, std::uint32_t item) const;
    bool isFreelyToggled(std::uint32_t gate) const;
    bool isWary() const { return aim_ == Aim::Lose && maze_.hasHazards; }

    const Maze& maze_;
    Aim aim_;
    std::vector<std::uint32_t> around_;
    Flags isAround_;
    std::optional<RouteStep> finish_;

    // Set only when wary. Home is where the party can walk to and back from whatever it does there.
    Flags isHome_;
    Flags hasToggleAtHome_;
    /// Whether each gate, item and once plate matters anywhere from which the party may be unable to come home.
    Flags gateMatters_;
    Flags itemMatters_;
    Flags plateMatters_;
};

} // namespace warren
