#pragma once

#include "core/reach/player.h"

namespace warren {

/// Finds whether the goal can be reached, depth first, and remembers its answers.
class WinSearch {
public:
    enum class Answer : std::uint8_t { Unknown, Wins, Loses };

    WinSearch(const Maze& maze, Allowance& allowance, Player::Aim aim = Player::Aim::Win)
        : maze_(maze), allowance_(allowance), player_(maze, aim), seen_(maze.areaCount) {}

    /// `Unknown` when the allowance runs out.
    Answer from(Situation situation);
    /// A way to win, once the first call of `from` has found one.
    const Route& route() const { return route_; }
    /// After that first call, plays on until every area with a stage is seen or no play is left. False if it gave up.
    bool explore(const std::vector<std::uint32_t>& stages);
    /// The areas that the party has got to.
    const Flags& seen() const { return seen_; }

private:
    std::uint32_t enter(Situation situation, std::uint32_t parent, Route steps);
    std::uint32_t follow(std::uint32_t node, const RouteStep& step);

    const Maze& maze_;
    Allowance& allowance_;
    Player player_;
    StateTree tree_;
    /// For each node.
    std::vector<Answer> answers_;
    std::vector<std::uint32_t> lastVisit_;
    std::uint32_t visit_ = 0;
    Route route_;
    Flags seen_;
};

} // namespace warren
