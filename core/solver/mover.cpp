#include "core/solver/mover.h"

namespace warren {

const Move* Mover::find(std::uint32_t room, const Wish& wish) {
    room_ = room;
    pool_ = &plan_.poolOf(room);
    wish_ = wish;
    best_->variant = nullptr;
    best_->price = immovable;
    gatherLinks();
    firstLiftedLink_ = links_.size();
    leastPrice_ = 0;
    if (links_.empty() || puzzle_.places[room]) {
        tryAlone();
    } else {
        if (links_.size() > 1) {
            tryBetween();
        }
        for (; firstLiftedLink_ > 1; --firstLiftedLink_) {
            leastPrice_ += weights_[links_[firstLiftedLink_ - 1].room];
        }
        if (!isDone()) {
            tryBeside();
        }
    }
    return best_->variant == nullptr ? nullptr : best_;
}

void Mover::gatherLinks() {
    links_.clear();
    for (const auto neighbour : puzzle_.graph.neighbours(room_)) {
        if (board_.isPlaced(neighbour.room)) {
            const End end = puzzle_.endOf(neighbour.edge, neighbour.room);
            links_.push_back({neighbour.room, neighbour.edge, end, &puzzle_.ruleOf(neighbour.edge),
                              &puzzle_.typesOf(neighbour.edge, end), &puzzle_.typesOf(neighbour.edge, other(end))});
        }
    }
    if (links_.size() > 1) {
        random_.shuffle(links_);
        for (std::size_t next = 1; next < links_.size(); ++next) {
            for (std::size_t at = next; at > 0 && weights_[links_[at].room] > weights_[links_[at - 1].room]; --at) {
                std::swap(links_[at], links_[at - 1]);
            }
        }
    }
}

const Variant& Mover::drawVariant() {
    const Variant* variant = &pool_->draw(random_);
    if (puzzle_.repeat == RepeatMode::Allow) {
        return *variant;
    }
    const auto isRepeat = [&] {
        if (puzzle_.repeat == RepeatMode::None) {
            return holders_[variant->templateIndex] != nothing;
        }
        return std::ranges::any_of(links_, [&](const Link& link) {
            return board_[link.room].variant->templateIndex == variant->templateIndex;
        });
    };
    for (std::size_t redraws = pool_->variants().size(); redraws > 0 && isRepeat(); --redraws) {
        variant = &pool_->draw(random_);
    }
    return *variant;
}

/// For the first room, and for one that is pinned in place.
void Mover::tryAlone() {
    for (int tries = tuning::variantsBeside; tries > 0 && !isDone(); --tries) {
        const Variant& variant = drawVariant();
        const Box within = positionsOf(variant);
        const Point at = puzzle_.places[room_].value_or(nearestIn(within, {}));
        if (within.contains(at)) {
            appraise({&variant, Box::at(at), at}, board_.placedCount() == 0);
        }
    }
}

Box Mover::positionsOf(const Variant& variant) const {
    const Box body = variant.bounds;
    return {window_.left - body.left, window_.top - body.top, window_.right - body.right, window_.bottom - body.bottom};
}

/// Holds the room wherever it is joined to this link.
Box Mover::reachOf(const Link& link) const {
    return board_[link.room].bounds.grown(link.rule->reach() + pool_->reach() - 1);
}

void Mover::survey(Box region) {
    surroundings_.survey(region);
    for (std::size_t index = 0; index < firstLiftedLink_ && puzzle_.minDistance > 0; ++index) {
        if (links_[index].rule->isDirect()) {
            surroundings_.allowTouching(links_[index].room);
        }
    }
    for (std::size_t index = firstLiftedLink_; index < links_.size(); ++index) {
        surroundings_.ignore(links_[index].room);
        for (const auto neighbour : puzzle_.graph.neighbours(links_[index].room)) {
            if (board_.isPlaced(board_.corridorOf(neighbour.edge))) {
                surroundings_.ignore(board_.corridorOf(neighbour.edge));
            }
        }
    }
}

/// Takes a spot if it can be slid clear, and otherwise keeps it in case no other can.
void Mover::consider(Spot& spot) {
    if (surroundings_.slideClear(*spot.variant, spot.positions, spot.at) && spot.toll == 0) {
        appraise(spot, true);
    } else {
        blocked_.push_back(spot);
    }
}

void Mover::settleForBlocked() {
    if (isDone() || blocked_.empty()) {
        return;
    }
    constexpr Weight heaviest = 250;
    constexpr Weight forbidden = 4000;
    const std::uint32_t firstJoined = links_[0].room;
    const std::uint32_t lastJoined = links_[blocked_[0].joined - 1].room;
    const auto tollOfRoom = [&](std::uint32_t room) {
        return room == firstJoined || room == lastJoined || weights_[room] >= immovable
                   ? forbidden
                   : std::min(weights_[room], heaviest);
    };
    surroundings_.setTolls([&](std::uint32_t piece) {
        const std::uint32_t rooms = puzzle_.graph.roomCount();
        const auto ends = piece < rooms ? RoomGraph::Edge{piece, piece} : puzzle_.graph.edges()[piece - rooms];
        return std::min(tollOfRoom(ends.from), tollOfRoom(ends.to));
    });
    Few<std::int64_t> ranks;
    for (const Spot& spot : blocked_) {
        ranks.push_back((std::int64_t{spot.toll + surroundings_.tollAt(*spot.variant, spot.at)} << 16) +
                        std::ssize(ranks));
    }
    for (std::size_t left = std::min<std::size_t>(tuning::placesAppraised, ranks.size()); left > 0; --left) {
        const auto least = static_cast<std::uint64_t>(leastOf({ranks.data(), ranks.size()}));
        if (leastPrice_ + (least >> 16U) >= best_->price) {
            return;
        }
        ranks[least & UINT16_MAX] = INT64_MAX;
        appraise(blocked_[least & UINT16_MAX], false);
    }
}

int Mover::gapFrom(std::uint32_t piece) const {
    const auto sharesDoor = [&](const Link& link) { return link.room == piece && link.rule->isDirect(); };
    const int gap = board_.gapAround(piece);
    return gap > 0 && std::ranges::any_of(links_, sharesDoor) ? 0 : gap;
}

Point Mover::pointIn(Box box) {
    // One draw serves both ways: no box of positions is more than a few templates wide.
    const auto bits = random_.below(UINT32_MAX);
    return {box.left + static_cast<int>((bits >> 16U) * static_cast<std::uint32_t>(box.width()) >> 16U),
            box.top + static_cast<int>((bits & 0xffffU) * static_cast<std::uint32_t>(box.height()) >> 16U)};
}

} // namespace warren
