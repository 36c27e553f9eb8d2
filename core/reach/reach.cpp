#include "core/reach/reach.h"

#include "core/reach/reach_problems.h"
#include "core/reach/win_search.h"

namespace warren {
namespace {

using Answer = WinSearch::Answer;

/// Where a route ends, if the party can follow it.
std::optional<Situation> endOf(const Maze& maze, const Route& route) {
    Situation situation{maze.rules.start(), maze.start};
    for (const RouteStep& step : route) {
        const auto isOpen = [&](const Maze::Link& link) { return maze.isOpen(situation.state, link); };
        if (!maze.rules.allows(situation.state, step.action) ||
            !maze.leads(situation.area, maze.areaOf[step.region], isOpen)) {
            return std::nullopt;
        }
        // Another way to the far side is not the door that the step names.
        const auto isCrossed = [&](const Maze::Link& link) {
            return link.gate == step.action.target && link.toRegion == step.region && isOpen(link) &&
                   maze.leads(situation.area, link.from, isOpen);
        };
        if (step.action.verb == Verb::Cross && std::ranges::none_of(maze.links, isCrossed)) {
            return std::nullopt;
        }
        const std::uint32_t before = maze.areaOf[step.region];
        advance(maze, situation, step);
        if (!maze.leads(before, situation.area, isOpen)) {
            return std::nullopt;
        }
    }
    return situation;
}

/// Leaves out each step, and each pair that undo each other, without which the route still `serves`.
template <class Serves>
Route withoutDetours(const Maze& maze, Route route, Serves serves) {
    // Each try replays the route, which would be slow for a huge one.
    constexpr std::size_t longest = 200;
    const auto leaveOut = [&](std::size_t first, std::size_t count) {
        Route shorter = route;
        const auto from = shorter.begin() + static_cast<std::ptrdiff_t>(first);
        shorter.erase(from, from + static_cast<std::ptrdiff_t>(count));
        if (const auto end = endOf(maze, shorter); end && serves(*end)) {
            route = std::move(shorter);
        }
    };
    for (std::size_t before = longest + 1; route.size() < before;) {
        before = route.size();
        for (std::size_t index = route.size(); index-- > 0;) {
            if (index + 1 < route.size() && route[index].action.target == route[index + 1].action.target) {
                leaveOut(index, 2);
            }
            if (index < route.size()) {
                leaveOut(index, 1);
            }
        }
    }
    return route;
}

/// Whether anything that the party does can be both lasting and bad.
bool allowsMistakes(const Maze& maze) {
    return maze.hasHazards || std::ranges::any_of(maze.demands, [&](const std::vector<Action>& demands) {
               return demands.size() > 1 &&
                      std::ranges::any_of(demands, [&](Action demand) { return maze.rules.spends(demand); });
           });
}

/// Breadth first, so that the first situation from which the goal is lost is the nearest.
Verdict searchForALoss(const Maze& maze, WinSearch& winSearch, Allowance& allowance, Route& fatal) {
    Player player(maze, Player::Aim::Lose);
    StateTree tree;
    Situation start{maze.rules.start(), maze.start};
    Route opening;
    player.settle(start, opening);
    tree.add(std::move(start), none, std::move(opening));
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
        const Route choices = player.choices(tree[node]);
        if (player.finish() && !maze.hasHazards) {
            continue;
        }
        for (const RouteStep& choice : choices) {
            if (!allowance.spend()) {
                return Verdict::Unknown;
            }
            Situation next = tree[node];
            Route steps{choice};
            advance(maze, next, choice);
            player.settle(next, steps);
            const auto [child, isNew] = tree.add(std::move(next), node, std::move(steps));
            const Answer answer = isNew && !player.finish() ? winSearch.from(tree[child]) : Answer::Wins;
            if (answer != Answer::Wins) {
                fatal = tree.routeTo(node);
                fatal.push_back(choice);
                return answer == Answer::Loses ? Verdict::Losable : Verdict::Unknown;
            }
        }
    }
    return Verdict::Safe;
}

/// The hidden switches of a winning route, if the goal cannot be reached without any.
std::vector<std::uint32_t> requiredHiddenSwitches(const Maze& maze, const Route& winning, Allowance& allowance) {
    std::vector<std::uint32_t> switches;
    for (const RouteStep& step : winning) {
        if (step.action.verb == Verb::Pull && maze.dungeon.fixtures[step.action.target].what.hidden &&
            std::ranges::count(switches, step.action.target) == 0) {
            switches.push_back(step.action.target);
        }
    }
    if (!switches.empty() &&
        WinSearch(maze, allowance, Player::Aim::WinOpenly).from({maze.rules.start(), maze.start}) != Answer::Loses) {
        switches.clear();
    }
    return switches;
}

/// An area is out of reach only if that is proved.
std::vector<std::uint32_t> areaStages(const Maze& maze, WinSearch& winSearch, Answer fromTheStart) {
    std::vector<std::uint32_t> stages = hopefulStages(maze);
    if (fromTheStart == Answer::Loses || (fromTheStart == Answer::Wins && winSearch.explore(stages))) {
        for (const std::uint32_t area : indexesOf(stages)) {
            stages[area] = winSearch.seen()[area] != 0 ? stages[area] : none;
        }
    }
    return stages;
}

std::vector<std::uint32_t> byRegion(const Maze& maze, const std::vector<std::uint32_t>& byArea) {
    std::vector<std::uint32_t> values(maze.areaOf.size());
    std::ranges::transform(maze.areaOf, values.begin(), [&](std::uint32_t area) { return byArea[area]; });
    return values;
}

} // namespace

std::vector<std::uint32_t> stagesOf(const Dungeon& dungeon, const Control& control) {
    const Maze maze(dungeon);
    Allowance allowance(maze, control, {});
    WinSearch winSearch(maze, allowance);
    const Answer answer = winSearch.from({maze.rules.start(), maze.start});
    return byRegion(maze, areaStages(maze, winSearch, answer));
}

Reach checkReach(const Dungeon& dungeon, const Control& control, ReachBudget budget) {
    const Maze maze(dungeon);
    Allowance allowance(maze, control, budget);
    WinSearch winSearch(maze, allowance);
    const Answer answer = winSearch.from({maze.rules.start(), maze.start});

    const std::vector<std::uint32_t> stages = areaStages(maze, winSearch, answer);
    Reach reach{.verdict = answer == Answer::Loses ? Verdict::Unwinnable : Verdict::Unknown,
                .stages = byRegion(maze, stages)};
    std::vector<std::uint32_t> hiddenSwitches;
    if (answer == Answer::Wins) {
        reach.winning =
            withoutDetours(maze, winSearch.route(), [&](const Situation& end) { return end.area == maze.goal; });
        hiddenSwitches = requiredHiddenSwitches(maze, reach.winning, allowance);
        Route fatal;
        reach.verdict = allowsMistakes(maze) ? searchForALoss(maze, winSearch, allowance, fatal) : Verdict::Safe;
        if (reach.verdict == Verdict::Losable) {
            reach.fatal = withoutDetours(maze, std::move(fatal),
                                         [&](const Situation& end) { return winSearch.from(end) == Answer::Loses; });
        }
    }
    reach.problems = reachProblems(maze, reach, stages, hiddenSwitches);
    return reach;
}

} // namespace warren
