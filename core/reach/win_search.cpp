#include "core/reach/win_search.h"

namespace warren {

std::uint32_t WinSearch::enter(Situation situation, std::uint32_t parent, Route steps) {
    player_.settle(situation, steps);
    const auto [node, isNew] = tree_.add(std::move(situation), parent, std::move(steps));
    if (isNew) {
        const auto finish = player_.finish();
        answers_.push_back(finish ? Answer::Wins : Answer::Unknown);
        lastVisit_.push_back(0);
        for (const std::uint32_t area : player_.around()) {
            seen_[area] = 1;
        }
        if (finish && route_.empty()) {
            seen_[maze_.goal] = 1;
            route_ = tree_.routeTo(node);
            route_.push_back(*finish);
        }
    }
    return node;
}

std::uint32_t WinSearch::follow(std::uint32_t node, const RouteStep& step) {
    Situation next = tree_[node];
    advance(maze_, next, step);
    return enter(std::move(next), node, {step});
}

WinSearch::Answer WinSearch::from(Situation situation) {
    struct Frame {
        std::uint32_t node;
        Route untried;
    };
    if (!allowance_.spend()) {
        return Answer::Unknown;
    }
    ++visit_;
    std::vector<Frame> path;
    std::vector<std::uint32_t> visited;
    for (std::uint32_t node = enter(std::move(situation), none, {}); answers_[node] != Answer::Wins;) {
        if (answers_[node] == Answer::Unknown && lastVisit_[node] != visit_) {
            lastVisit_[node] = visit_;
            visited.push_back(node);
            path.push_back({node, player_.choices(tree_[node])});
        }
        while (!path.empty() && path.back().untried.empty()) {
            path.pop_back();
        }
        if (path.empty()) {
            for (const std::uint32_t lost : visited) {
                answers_[lost] = Answer::Loses;
            }
            return Answer::Loses;
        }
        if (!allowance_.spend()) {
            return Answer::Unknown;
        }
        // The last choice is the furthest from the party, and so the likeliest to lead on.
        node = follow(path.back().node, path.back().untried.back());
        path.back().untried.pop_back();
    }
    for (const Frame& frame : path) {
        answers_[frame.node] = Answer::Wins;
    }
    return Answer::Wins;
}

bool WinSearch::explore(const std::vector<std::uint32_t>& stages) {
    // Only warnings depend on this, so it is not worth the whole allowance.
    constexpr std::uint32_t mostTries = 4000;
    const auto hasSeenAll = [&] {
        return std::ranges::all_of(indexesOf(stages),
                                   [&](std::uint32_t area) { return stages[area] == none || seen_[area] != 0; });
    };
    std::vector<std::uint32_t> open(tree_.size());
    std::iota(open.begin(), open.end(), 0);
    for (std::uint32_t tries = 0; !open.empty() && !hasSeenAll();) {
        const std::uint32_t node = open.back();
        open.pop_back();
        for (const RouteStep& step : player_.choices(tree_[node])) {
            if (++tries > mostTries || !allowance_.spend()) {
                return false;
            }
            if (const std::uint32_t fresh = tree_.size(); follow(node, step) == fresh) {
                open.push_back(fresh);
            }
        }
    }
    return true;
}

} // namespace warren
