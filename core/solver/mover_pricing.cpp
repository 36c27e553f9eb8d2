#include "core/solver/mover.h"

namespace warren {

/// Prices a spot exactly, and keeps it if it is the cheapest so far. `isClear` if its body hits nothing that stays.
void Mover::appraise(const Spot& spot, bool isClear) {
    const Variant& variant = *spot.variant;
    Move& trial = *trial_;
    trial.variant = &variant;
    trial.at = spot.at;
    trial.price = 0;
    trial.lifted.clear();
    trial.joints.clear();
    for (std::size_t index = 0; index < links_.size(); ++index) {
        const Link& link = links_[index];
        const bool repeats =
            puzzle_.repeat != RepeatMode::Allow && board_[link.room].variant->templateIndex == variant.templateIndex;
        Box here = Box::at(spot.at);
        const std::optional<JoinDoors> doors = repeats || index >= firstLiftedLink_ ? std::nullopt
                                               : index < spot.joined                ? spot.doors[index]
                                                                                    : findDoors(link, variant, here);
        if (doors) {
            trial.joints.push_back({link.edge, link.room, {*doors, {}, link.nearEnd}});
        } else if ((index == 0 && spot.joined > 0) || !lift(link.room)) {
            return;
        }
    }
    const std::uint32_t holder = puzzle_.repeat == RepeatMode::None ? holders_[variant.templateIndex] : nothing;
    if ((holder != nothing && !lift(holder)) || (!isClear && !clearBody(spot))) {
        return;
    }
    for (Move::EdgeJoint& entry : trial.joints) {
        if (entry.joint.doors.passage != nullptr && !layCorridor(entry.joint, board_[entry.neighbour].at)) {
            return;
        }
    }
    std::swap(best_, trial_);
}

bool Mover::hits(const Spot& spot, std::uint32_t piece) const {
    return collide(*spot.variant, spot.at, *board_[piece].variant, board_[piece].at, gapFrom(piece));
}

bool Mover::isFree(const Spot& spot) const {
    return board_.allNear(spot.variant->bounds + spot.at, [&](std::uint32_t piece) { return !hits(spot, piece); });
}

bool Mover::clearBody(const Spot& spot) {
    return board_.allNear(spot.variant->bounds + spot.at,
                          [&](std::uint32_t piece) { return !hits(spot, piece) || lift(roomToLiftFor(piece)); });
}

bool Mover::layCorridor(Joint& joint, Point nearAt) {
    const Variant& corridor = *joint.doors.passage->corridor;
    const Point at = joint.corridorAt = pointIn(corridorPositions(joint.doors, nearAt, trial_->at));
    const Box bounds = corridor.bounds + at;
    if (!window_.contains(bounds) || collide(corridor, at, *trial_->variant, trial_->at, 0)) {
        return false;
    }
    for (const Move::EdgeJoint* laid = trial_->joints.data(); &laid->joint != &joint; ++laid) {
        if (laid->joint.doors.passage != nullptr &&
            collide(corridor, at, *laid->joint.doors.passage->corridor, laid->joint.corridorAt, 0)) {
            return false;
        }
    }
    return board_.allNear(bounds, [&](std::uint32_t index) {
        const Piece& piece = board_[index];
        return !collide(corridor, at, *piece.variant, piece.at, 0) || lift(roomToLiftFor(index));
    });
}

/// A corridor goes with the cheaper of its rooms.
std::uint32_t Mover::roomToLiftFor(std::uint32_t piece) const {
    if (piece < puzzle_.graph.roomCount()) {
        return piece;
    }
    const RoomGraph::Edge edge = puzzle_.graph.edges()[piece - puzzle_.graph.roomCount()];
    const auto priceOf = [&](std::uint32_t room) {
        return isKept(room) ? immovable + 1 : std::ranges::count(trial_->lifted, room) > 0 ? 0 : weights_[room];
    };
    return priceOf(edge.from) < priceOf(edge.to) ? edge.from : edge.to;
}

bool Mover::lift(std::uint32_t room) {
    if (std::ranges::find(trial_->lifted, room) != trial_->lifted.end()) {
        return true;
    }
    trial_->price += weights_[room];
    if (trial_->price >= best_->price || isKept(room)) {
        return false;
    }
    trial_->lifted.push_back(room);
    return true;
}

bool Mover::isKept(std::uint32_t room) const {
    return std::ranges::find(trial_->joints, room, &Move::EdgeJoint::neighbour) != trial_->joints.end();
}

} // namespace warren
