#include "core/solver/attempt.h"
#include "core/solver/tuning.h"

#include <numeric>

namespace warren {
namespace {

/// 1, 1, 2, 1, 1, 2, 4, ...: within a small factor of the best restart schedule for any floor.
std::uint64_t luby(std::uint32_t position) {
    while (!std::has_single_bit(position + 1)) {
        position -= std::bit_floor(position) - 1;
    }
    return (position + 1) / 2;
}

std::uint64_t patienceFor(std::uint64_t rooms) {
    return tuning::patience +
           rooms * (rooms < tuning::largeFloor ? tuning::patiencePerRoom : tuning::patiencePerRoomWhenLarge);
}

/// A box of the floor's greatest size that holds every pinned room, or else has the origin towards its middle.
Box windowFor(const Plan& plan, Random& random) {
    const Size limit = plan.puzzle.limit;
    if (limit == Size{unbounded, unbounded}) {
        return Box::at({}).grown(unbounded);
    }
    Box held;
    for (std::uint32_t room = 0; room < plan.puzzle.graph.roomCount(); ++room) {
        if (const auto& place = plan.puzzle.places[room]) {
            held = united(held, plan.poolOf(room).draw(random).bounds + *place);
        }
    }
    if (held.empty()) {
        held = Box::of({plan.roomSide, plan.roomSide});
    }
    const auto startOf = [&](int least, int spare) {
        const int first = random.between(0, std::max(spare, 0));
        return least - std::midpoint(first, random.between(0, std::max(spare, 0)));
    };
    const int left = limit.width == unbounded ? -unbounded / 2 : startOf(held.left, limit.width - held.width());
    const int top = limit.height == unbounded ? -unbounded / 2 : startOf(held.top, limit.height - held.height());
    return Box::of(limit) + Point{left, top};
}

} // namespace

Attempt::Attempt(const Plan& plan, Seed seed, std::uint32_t number, bool maySketch)
    : plan_(plan), puzzle_(plan.puzzle), random_(derivedSeed(seed, number)), board_(plan),
      weights_(puzzle_.graph.roomCount()), failures_(weights_.size()),
      holders_(puzzle_.repeat == RepeatMode::None ? puzzle_.kit->project().templates.size() : 0, nothing),
      window_(windowFor(plan, random_)),
      mover_(plan, board_, {weights_.data(), weights_.size()}, {holders_.data(), holders_.size()}, window_, random_),
      queue_(plan.order.rooms), turns_(plan.order.ranks), waiting_((weights_.size() + 63) / 64, UINT64_MAX),
      patience_(patienceFor(weights_.size()) * luby(number + 1)), giveUpAt_(patience_) {
    for (std::uint32_t room = 0; room < weights_.size(); ++room) {
        weights_[room] = baseWeight(room);
    }
    if (maySketch && plan.blueprinter) {
        sketch_ = plan.blueprinter->blueprintFor(number, random_);
        isFenced_ = !sketch_.empty();
    }
    if (isFenced_) {
        forgiven_.resize(weights_.size());
        queue_ = plan.blueprinter->rooms();
        turns_ = plan.blueprinter->turns();
        giveUpAt_ = patience_ =
            std::min<std::uint64_t>(patienceFor(weights_.size()), tuning::patienceOnBlueprint) * luby(number / 2 + 1);
    } else if (maySketch && plan.sketcher) {
        sketch_ = plan.sketcher->sketchFor(number, random_);
    }
}

Attempt::Attempt(const Plan& plan, Seed seed, std::uint32_t number) : Attempt(plan, seed, number, true) {}

Attempt::Attempt(const Plan& plan, Seed seed, std::uint32_t number, const Board& whole,
                 std::span<const std::uint32_t> loose)
    : Attempt(plan, seed, number, false) {
    board_ = whole;
    Box bounds;
    for (std::uint32_t piece = 0; piece < whole.corridorOf(static_cast<std::uint32_t>(puzzle_.graph.edges().size()));
         ++piece) {
        bounds = whole.isPlaced(piece) ? united(bounds, whole[piece].bounds) : bounds;
    }
    const Point spare{puzzle_.limit.width - bounds.width(), puzzle_.limit.height - bounds.height()};
    window_ = Box::of(puzzle_.limit) + bounds.topLeft() - Point{spare.x / 2, spare.y / 2};
    for (std::uint32_t room = 0; room < weights_.size(); ++room) {
        weights_[room] = immovable;
        notePlaced(room, true);
    }
    for (const std::uint32_t room : loose) {
        weights_[room] = baseWeight(room);
        lift(room);
    }
}

Weight Attempt::baseWeight(std::uint32_t room) const {
    constexpr Weight pinned = 1000;
    const bool isInLargeCore = weights_.size() >= tuning::largeFloor && plan_.order.ranks[room] < plan_.order.coreSize;
    const auto byLoad = 1 + static_cast<Weight>(std::bit_width(plan_.order.loads[room]));
    return puzzle_.places[room] ? pinned : byLoad + (isInLargeCore ? tuning::coreWeight : 0);
}

Attempt::State Attempt::run(std::uint64_t steps) {
    for (const std::uint64_t limit = steps_ + steps; board_.placedCount() < puzzle_.graph.roomCount(); ++steps_) {
        if (board_.placedCount() > mostPlaced_) {
            mostPlaced_ = board_.placedCount();
            giveUpAt_ = steps_ + patience_;
        }
        if (steps_ >= std::min(limit, giveUpAt_)) {
            return steps_ >= giveUpAt_ ? State::GivenUp : State::Going;
        }
        if (isFenced_) {
            restartIfStalled();
        }
        step(nextRoom());
    }
    return State::Whole;
}

/// The earliest waiting room that has somewhere to start from.
std::uint32_t Attempt::nextRoom() {
    for (std::size_t word = 0;; ++word) {
        for (std::uint64_t bits = waiting_[word]; bits != 0; bits &= bits - 1) {
            const std::uint32_t room = queue_[word * 64 + static_cast<std::size_t>(std::countr_zero(bits))];
            if (board_.placedCount() == 0 || puzzle_.places[room] ||
                std::ranges::any_of(puzzle_.graph.neighbours(room),
                                    [&](auto next) { return board_.isPlaced(next.room); })) {
                return room;
            }
        }
    }
}

Wish Attempt::wishFor(std::uint32_t room) const {
    if (!sketch_.empty() && sketch_[room] && board_.placedCount() > 0) {
        // Mostly keep the sketch's step from the neighbours, and so return to it by degrees.
        const tuning::Guidance& guidance = tuning::guidanceFor(sketch_.size());
        const int kept = isFenced_ ? tuning::blueprintDrift : guidance.driftKept;
        Point drift;
        int count = 0;
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            if (board_.isPlaced(neighbour.room) && sketch_[neighbour.room]) {
                drift = drift + centreOf(board_[neighbour.room].bounds) - *sketch_[neighbour.room];
                ++count;
            }
        }
        const int parts = 16 * std::max(count, 1);
        return {*sketch_[room] + Point{drift.x * kept / parts, drift.y * kept / parts},
                false,
                guidance.draws,
                tuning::placesOnSketch,
                tuning::leashSlackWithSketch,
                isFenced_};
    }
    // Rooms that slide pack themselves against each other. Others need drawing into the spaces that a sketch leaves.
    const bool isTucked = !sketch_.empty() && !plan_.poolOf(room).slides() && failures_[room] == 0 &&
                          plan_.order.loads[room] <= tuning::branchTucked;
    if (board_.placedCount() == 0 || (plan_.spread == Spread::Balanced && !isTucked)) {
        return {};
    }
    const Point middle{static_cast<int>(sumX_ / board_.placedCount()), static_cast<int>(sumY_ / board_.placedCount())};
    const bool isTrunk = plan_.spread == Spread::Compact && plan_.order.loads[room] >= tuning::branchSketched;
    return isTrunk ? Wish{}
                   : Wish{middle, plan_.spread == Spread::Sprawling, tuning::drawsForSpread, tuning::placesForSpread};
}

/// Repairs would otherwise wander from the blueprint, into the space that it keeps for other rooms. Where it is wrong,
/// failures widen the fence until the rooms can find their own way.
Box Attempt::fenceFor(std::uint32_t room, Point aim) const {
    const auto slack = std::min<std::int64_t>(tuning::fenceSlack +
                                                  std::int64_t{tuning::fenceGain} * (failures_[room] - forgiven_[room]),
                                              tuning::mostFenceSlack);
    return Box::at(aim).grown(plan_.poolOf(room).reach() / 2 + plan_.corridorReach / 2 +
                              static_cast<int>(slack * (plan_.roomSide + plan_.linkSpan) / 100));
}

void Attempt::step(std::uint32_t room) {
    const Wish wish = wishFor(room);
    if (isFenced_) {
        window_ = fenceFor(room, wish.aim.value_or(*sketch_[room]));
    }
    const Move* move = mover_.find(room, wish);
    if (move == nullptr || move->price > 0) {
        weights_[room] += tuning::weightGain;
        if (++failures_[room] % tuning::failuresBeforeClearing == 0) {
            clearAround(room, failures_[room] % (3 * tuning::failuresBeforeClearing) == 0 ? 3 : 2);
            return;
        }
        if (move != nullptr && movesParentInstead(room, *move)) {
            return;
        }
    }
    if (move == nullptr) {
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            if (weights_[neighbour.room] < immovable && random_.below(2) == 0) {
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
        if (board_.isPlaced(joint.neighbour)) {
            board_.join(joint.edge, joint.joint);
        }
    }
    notePlaced(room, true);
}

/// A dead end that is boxed in is often cheaper to move than what stands round it.
bool Attempt::movesParentInstead(std::uint32_t room, const Move& move) {
    const PlacingOrder& order = plan_.order;
    if (move.joints.size() != 1 || order.ranks[room] < order.coreSize) {
        return false;
    }
    const std::uint32_t parent = move.joints[0].neighbour;
    if (order.ranks[parent] < order.coreSize ||
        std::uint64_t{weights_[parent]} * tuning::parentShare > 16 * move.price) {
        return false;
    }
    ++weights_[parent];
    lift(parent);
    return true;
}

/// Lifts the rooms within some connections and forgets their weights. Returns them.
Few<std::uint32_t> Attempt::clearAround(std::uint32_t room, std::uint32_t radius) {
    Few<std::uint32_t> found{room};
    for (std::size_t next = 0, ring = 0; ring < radius; ++ring) {
        for (const std::size_t end = found.size(); next < end; ++next) {
            for (const auto neighbour : puzzle_.graph.neighbours(found[next])) {
                if (weights_[neighbour.room] < immovable && std::ranges::find(found, neighbour.room) == found.end()) {
                    found.push_back(neighbour.room);
                }
            }
        }
    }
    for (const std::uint32_t near : found) {
        weights_[near] = baseWeight(near);
        lift(near);
    }
    return found;
}

/// Some spot of a large floor is bound to go wrong, so it starts afresh by itself, further round each time.
void Attempt::restartIfStalled() {
    const std::uint64_t stalled = steps_ + patience_ - giveUpAt_;
    if ((stalled + 1) % tuning::stepsBeforeLocalRestart != 0) {
        return;
    }
    const auto restarts = static_cast<std::uint32_t>(stalled / tuning::stepsBeforeLocalRestart);
    for (const std::uint32_t near : clearAround(nextRoom(), tuning::localRestartRadius + restarts % 4 * 2)) {
        forgiven_[near] = failures_[near];
    }
}

void Attempt::notePlaced(std::uint32_t room, bool isPlaced) {
    waiting_[turns_[room] / 64] ^= std::uint64_t{1} << turns_[room] % 64;
    const Point centre = centreOf(board_[room].bounds) * (isPlaced ? 1 : -1);
    sumX_ += centre.x;
    sumY_ += centre.y;
    if (!holders_.empty()) {
        holders_[board_[room].variant->templateIndex] = isPlaced ? room : nothing;
    }
}

void Attempt::lift(std::uint32_t room) {
    if (!board_.isPlaced(room)) {
        return;
    }
    notePlaced(room, false);
    board_.lift(room);
    const PlacingOrder& order = plan_.order;
    for (const auto next : puzzle_.graph.neighbours(room)) {
        const bool isBranch = order.ranks[next.room] > order.ranks[room] && order.ranks[next.room] >= order.coreSize;
        if (isBranch && order.loads[next.room] <= tuning::branchLiftedWhole && weights_[next.room] < immovable) {
            lift(next.room);
        }
    }
}

} // namespace warren
