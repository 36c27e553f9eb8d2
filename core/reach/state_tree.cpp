#include "core/reach/state_tree.h"

namespace warren {

void advance(const Maze& maze, Situation& situation, const RouteStep& step) {
    situation.area = maze.areaOf[step.region];
    maze.rules.apply(situation.state, step.action);
    if (step.action.verb == Verb::Press) {
        situation.area = maze.areaOf[maze.dungeon.fixtures[step.action.target].region];
    }
}

std::pair<std::uint32_t, bool> StateTree::add(Situation situation, std::uint32_t parent, Route steps) {
    const std::vector<std::uint32_t>& cells = situation.state.cells;
    const std::string_view bytes(reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(std::uint32_t));
    const std::size_t hash = std::hash<std::string_view>{}(bytes) + situation.area;
    nodes_.push_back({std::move(situation), parent, std::move(steps), hash});
    const auto [node, isNew] = known_.insert(size() - 1);
    if (!isNew) {
        nodes_.pop_back();
    }
    return {*node, isNew};
}

Route StateTree::routeTo(std::uint32_t node) const {
    Route route;
    for (; node != none; node = nodes_[node].parent) {
        route.insert(route.end(), nodes_[node].steps.rbegin(), nodes_[node].steps.rend());
    }
    std::ranges::reverse(route);
    return route;
}

bool StateTree::Same::operator()(std::uint32_t a, std::uint32_t b) const {
    const Situation& first = (*nodes)[a].situation;
    const Situation& second = (*nodes)[b].situation;
    return first.area == second.area && first.state == second.state;
}

Allowance::Allowance(const Maze& maze, const Control& control, ReachBudget budget) : control_(control) {
    constexpr std::size_t overhead = 40;
    const Dungeon& dungeon = maze.dungeon;
    situationsLeft_ = budget.work / (dungeon.gates.size() + dungeon.fixtures.size() + dungeon.items.size() + overhead);
}

bool Allowance::spend() {
    if (situationsLeft_ == 0 || control_.isCancelled()) {
        return false;
    }
    --situationsLeft_;
    return true;
}

} // namespace warren
