#include "core/solver/search.h"
#include "core/solver/sketch.h"

#include <bit>

namespace warren {
namespace {

/// 1, 1, 2, 1, 1, 2, 4, ...: within a small factor of the best restart schedule for any floor.
std::uint64_t luby(std::uint32_t attempt) {
    while (!std::has_single_bit(attempt + 1)) {
        attempt -= std::bit_floor(attempt) - 1;
    }
    return (attempt + 1) / 2;
}

} // namespace

Search::Search(const Plan& plan, Seed seed)
    : plan_(plan), puzzle_(plan.puzzle), random_(seed), board_(plan), weights_(puzzle_.graph.roomCount()),
      failures_(weights_.size()),
      holders_(puzzle_.repeat == RepeatMode::None ? puzzle_.kit->project().templates.size() : 0, nothing),
      mover_(plan, board_, {weights_.data(), weights_.size()}, {holders_.data(), holders_.size()}, window_, random_),
      waiting_((weights_.size() + 63) / 64, UINT64_MAX) {
    begin();
}

void Search::begin() {
    const std::uint32_t count = puzzle_.graph.roomCount();
    for (std::uint32_t room = 0; room < count; ++room) {
        if (board_.isPlaced(room)) {
            lift(room);
        }
        weights_[room] = 1 + 1 * std::bit_width(plan_.order.loads[room]);
    }
    window_ = Box::at({}).grown(unbounded);
    mostPlaced_ = 0;
    patience_ = (40 + 2 * count) * luby(++attempt_);
    giveUpAt_ = steps_ + patience_;
    if (count >= unsigned(60)) {
        sketch_ = sketchOf(plan_, random_);
    }
}

bool Search::runUntil(Steps limit) {
    while (board_.placedCount() < puzzle_.graph.roomCount()) {
        if (Steps{steps_} >= limit) {
            return false;
        }
        if (steps_ >= giveUpAt_) {
            begin();
        }
        step(nextRoom());
        ++steps_;
        if (board_.placedCount() > mostPlaced_) {
            mostPlaced_ = board_.placedCount();
            giveUpAt_ = steps_ + patience_;
        }
    }
    return true;
}

/// The earliest waiting room that has somewhere to start from.
std::uint32_t Search::nextRoom() {
    for (std::size_t word = 0;; ++word) {
        for (std::uint64_t bits = waiting_[word]; bits != 0; bits &= bits - 1) {
            const std::uint32_t room = plan_.order.rooms[word * 64 + static_cast<std::size_t>(std::countr_zero(bits))];
            if (board_.placedCount() == 0 || puzzle_.places[room] ||
                std::ranges::any_of(puzzle_.graph.neighbours(room),
                                    [&](auto next) { return board_.isPlaced(next.room); })) {
                return room;
            }
        }
    }
}

Wish Search::wishFor(std::uint32_t room) const {
    if (board_.placedCount() == 0) {
        return {};
    }
    if (!sketch_.empty()) {
        Point drift;
        int n = 0;
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            if (board_.isPlaced(neighbour.room)) {
                const Box b = board_[neighbour.room].bounds;
                drift = drift + Point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} - sketch_[neighbour.room];
                ++n;
            }
        }
        return {sketch_[room] + Point{drift.x * 0 / 16 / n, drift.y * 0 / 16 / n}, false, 6};
    }
    const Point middle{static_cast<int>(sumX_ / board_.placedCount() / 2),
                       static_cast<int>(sumY_ / board_.placedCount() / 2)};
    return {middle, false, plan_.order.loads[room] <= unsigned(0) ? 1 + 1 : 1};
}

void Search::step(std::uint32_t room) {
    const Move* move = mover_.find(room, wishFor(room));
    if (move == nullptr || move->price > 0) {
        weights_[room] += 1;
        ++failures_[room];
    }
    if (move == nullptr) {
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            if (board_.isPlaced(neighbour.room) && random_.below(2) == 0) {
                lift(neighbour.room);
            }
        }
        return;
    }
    for (const std::uint32_t other : move->lifted) {
        lift(other);
    }
    board_.place(room, *move->variant, move->at);
    for (const Move::EdgeJoint& joint : move->joints) {
        board_.join(joint.edge, joint.joint);
    }
    const std::uint32_t rank = plan_.order.ranks[room];
    waiting_[rank / 64] &= ~(std::uint64_t{1} << rank % 64);
    const Box bounds = board_[room].bounds;
    sumX_ += bounds.left + bounds.right;
    sumY_ += bounds.top + bounds.bottom;
    if (!holders_.empty()) {
        holders_[move->variant->templateIndex] = room;
    }
}

void Search::lift(std::uint32_t room) {
    const std::uint32_t rank = plan_.order.ranks[room];
    waiting_[rank / 64] |= std::uint64_t{1} << rank % 64;
    const Box bounds = board_[room].bounds;
    sumX_ -= bounds.left + bounds.right;
    sumY_ -= bounds.top + bounds.bottom;
    if (!holders_.empty()) {
        holders_[board_[room].variant->templateIndex] = nothing;
    }
    board_.lift(room);
}

} // namespace warren
