#pragma once

#include "core/reach/maze.h"

#include <deque>
#include <unordered_set>

namespace warren {

struct Situation {
    PlayState state;
    std::uint32_t area = 0;
};

/// Takes a step that the party can reach and is allowed.
void advance(const Maze& maze, Situation& situation, const RouteStep& step);

/// The situations that a search has met, each once, with the way to it.
class StateTree {
public:
    StateTree() : known_(0, Hash{&nodes_}, Same{&nodes_}) {}
    StateTree(const StateTree&) = delete;
    StateTree& operator=(const StateTree&) = delete;

    /// The node that holds the situation, and whether it is new. `steps` lead to it from `parent`, or from the start.
    std::pair<std::uint32_t, bool> add(Situation situation, std::uint32_t parent = none, Route steps = {});
    /// It stays where it is as more are added.
    const Situation& operator[](std::uint32_t node) const { return nodes_[node].situation; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(nodes_.size()); }
    /// By the way that first met it.
    Route routeTo(std::uint32_t node) const;

private:
    struct Node {
        Situation situation;
        std::uint32_t parent = none;
        Route steps;
        std::size_t hash = 0;
    };
    struct Hash {
        const std::deque<Node>* nodes;
        std::size_t operator()(std::uint32_t node) const { return (*nodes)[node].hash; }
    };
    struct Same {
        const std::deque<Node>* nodes;
        bool operator()(std::uint32_t a, std::uint32_t b) const;
    };

    std::deque<Node> nodes_;
    std::unordered_set<std::uint32_t, Hash, Same> known_;
};

/// The work that the searches of one check may still do.
class Allowance {
public:
    Allowance(const Maze& maze, const Control& control, ReachBudget budget);

    /// Pays for one situation. Once it fails it always does.
    bool spend();

private:
    const Control& control_;
    std::uint64_t situationsLeft_;
};

} // namespace warren
