#include "core/numbering/order_search.h"

#include "core/model/random.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace warren {
namespace {

constexpr int triesPerNode = 70;
/// No change shifts more nodes than this, which keeps a large floor quick.
constexpr int longestSpan = 120;

/// Two runs of places, from `begin` to `middle` and from there to `end`, change places. Either may be turned round, and
/// either may be empty. Nodes of one run stay as far apart as they were, so only moves near the three cuts matter.
struct Exchange {
    int begin = 0;
    int middle = 0;
    int end = 0;
    bool turnsFirst = false;
    bool turnsSecond = false;

    int placeAfter(int place) const {
        if (place < begin || place >= end) {
            return place;
        }
        if (place < middle) {
            return turnsFirst ? end - 1 - (place - begin) : place + end - middle;
        }
        return turnsSecond ? begin + end - 1 - place : place - (middle - begin);
    }
    Exchange undone() const { return {begin, begin + end - middle, end, turnsSecond, turnsFirst}; }
};

class OrderSearch {
public:
    OrderSearch(const MoveGraph& graph, std::vector<std::uint32_t> order, int window)
        : graph_(graph), order_(std::move(order)), places_(order_.size()), isListed_(order_.size()),
          count_(static_cast<int>(order_.size())), window_(window) {
        settle(0, count_);
    }

    /// Takes every change that does no harm, so that it drifts across the many orders that are equally good.
    std::vector<std::uint32_t> run(const Control& control) {
        for (int tries = triesPerNode * count_; tries > 0 && !strained_.empty() && !control.isCancelled(); --tries) {
            const std::optional<Exchange> exchange = propose();
            if (exchange && movesAcross(exchange->undone(), *exchange) >= movesAcross(*exchange, {})) {
                apply(*exchange);
            }
        }
        return std::move(order_);
    }

private:
    bool isFar(std::uint32_t one, std::uint32_t other) const {
        return std::abs(places_[one] - places_[other]) > window_;
    }

    /// The moves within the window that cross a cut of `cuts`, as the order would be after `change`.
    int movesAcross(const Exchange& cuts, const Exchange& change) const {
        const Exchange back = change.undone();
        int moves = 0;
        int place = 0;
        for (const int cut : {cuts.begin, cuts.middle, cuts.end}) {
            for (place = std::max(place, cut - window_); place < cut; ++place) {
                for (const MoveGraph::Neighbour neighbour : graph_.neighbours(order_[back.placeAfter(place)])) {
                    const int other = change.placeAfter(places_[neighbour.node]);
                    moves += other >= cut && other <= place + window_ ? neighbour.moves : 0;
                }
            }
        }
        return moves;
    }

    /// A node with a move outside the window, and the other end of that move. Some are listed that no longer have one.
    std::optional<MoveGraph::Move> pickFarMove() {
        const std::size_t index = random_.below(strained_.size());
        const std::uint32_t node = strained_[index];
        const auto neighbours = graph_.neighbours(node);
        const std::size_t first = random_.below(neighbours.size());
        for (std::size_t offset = 0; offset < neighbours.size(); ++offset) {
            if (const std::uint32_t other = neighbours[(first + offset) % neighbours.size()].node; isFar(node, other)) {
                return MoveGraph::Move{node, other};
            }
        }
        isListed_[node] = false;
        strained_[index] = strained_.back();
        strained_.pop_back();
        return std::nullopt;
    }

    std::optional<Exchange> propose() {
        const std::optional<MoveGraph::Move> far = pickFarMove();
        if (!far) {
            return std::nullopt;
        }
        const auto near = [&](int place, int reach) {
            return std::clamp(place + random_.between(-reach, reach + 1), 0, count_);
        };
        const int here = places_[far->from];
        const int there = places_[far->to];
        std::array<int, 3> cuts{};
        if (random_.chance(0.25) || std::abs(here - there) > longestSpan) {
            // A small shuffle nearby, which may make room.
            cuts[0] = near(here, 2 * window_);
            cuts[1] = near(cuts[0], 1);
            cuts[2] = near(cuts[1], window_ - 1);
        } else {
            // A run that ends near one node goes beside the other.
            cuts[0] = near(there, window_ - 1);
            cuts[1] = near(here, random_.below(window_));
            cuts[2] = random_.chance(0.1) ? random_.below(2) * count_ : near(cuts[1], random_.below(3 * window_));
        }
        std::ranges::sort(cuts);
        if (cuts[2] - cuts[0] < 2 || cuts[2] - cuts[0] > longestSpan) {
            return std::nullopt;
        }
        const int turns = random_.below(4);
        return Exchange{cuts[0], cuts[1], cuts[2], turns % 2 == 1, turns >= 2};
    }

    void apply(const Exchange& exchange) {
        const auto begin = order_.begin() + exchange.begin;
        const auto middle = order_.begin() + exchange.middle;
        const auto end = order_.begin() + exchange.end;
        std::reverse(begin, exchange.turnsFirst ? middle : begin);
        std::reverse(middle, exchange.turnsSecond ? end : middle);
        std::rotate(begin, middle, end);
        settle(exchange.begin, exchange.end);
    }

    void settle(int begin, int end) {
        for (int place = begin; place < end; ++place) {
            places_[order_[place]] = place;
        }
        for (int place = begin; place < end; ++place) {
            const std::uint32_t node = order_[place];
            for (const MoveGraph::Neighbour neighbour : graph_.neighbours(node)) {
                if (isFar(node, neighbour.node)) {
                    list(node);
                    list(neighbour.node);
                }
            }
        }
    }

    void list(std::uint32_t node) {
        if (!isListed_[node]) {
            isListed_[node] = true;
            strained_.push_back(node);
        }
    }

    const MoveGraph& graph_;
    std::vector<std::uint32_t> order_;
    std::vector<int> places_;
    std::vector<std::uint32_t> strained_;
    std::vector<bool> isListed_;
    int count_;
    int window_;
    Random random_{Seed{1}};
};

} // namespace

std::vector<std::uint32_t> improvedOrder(const MoveGraph& graph, const std::vector<std::uint32_t>& order, int window,
                                         const Control& control) {
    return OrderSearch(graph, order, window).run(control);
}

} // namespace warren
