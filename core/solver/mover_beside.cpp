#include "core/solver/mover.h"

namespace warren {
namespace {

/// The way from one box to another, with a diagonal counted at about its true length.
int distanceBetween(Box a, Box b) {
    const int x = std::max(std::max(b.left - a.right, a.left - b.right), 0);
    const int y = std::max(std::max(b.top - a.bottom, a.top - b.bottom), 0);
    return std::max(x, y) + std::min(x, y) / 2;
}

} // namespace

/// Joins the first link only; any others are lifted.
void Mover::tryBeside() {
    gatherLeashes();
    nextPort_ = random_.below(board_[links_[0].room].variant->ports.size());
    blocked_.clear();
    isSurveyed_ = false;
    const bool isPulling = links_.size() > 1;
    const bool hasWish = wish_.aim || !leashes_.empty();
    if (hasWish) {
        for (int left = isPulling ? tuning::variantsWishedPulling : tuning::variantsWished; left > 0 && !isDone();
             --left) {
            tryWished(drawVariant());
        }
    }
    // The last tries follow no wish, so that a wish never rules out the only place.
    const int variants = hasWish || isPulling ? tuning::variantsAfterWish : tuning::variantsBeside;
    const bool keepsToAim = isPulling && wish_.aim && !blocked_.empty();
    for (int left = keepsToAim ? 0 : variants; left > 0 && !isDone(); --left) {
        Spot spot{.variant = &drawVariant(), .joined = 1};
        for (int place = 0; place < tuning::placesPerVariant && !isDone() && drawSpot(spot); ++place) {
            trySpot(spot);
        }
    }
    settleForBlocked();
}

/// Draws several places, and tries the few that suit the wish best.
void Mover::tryWished(const Variant& variant) {
    std::array<std::int64_t, tuning::mostDraws> ranks;
    std::size_t count = 0;
    int places = wish_.places;
    for (int draws = std::min(wish_.draws, int{tuning::mostDraws}); draws > 0 && places > 0 && !isDone(); --draws) {
        Spot& spot = drawn_[count];
        spot.variant = &variant;
        spot.joined = 1;
        if (!drawSpot(spot)) {
            break;
        }
        if (wish_.aim && !wish_.shuns) {
            spot.at = nearestIn(spot.positions, *wish_.aim - centreOf(variant.bounds));
        }
        if (const std::int64_t distaste = distasteOf(variant.bounds + spot.at); distaste > 0) {
            ranks[count] = distaste * std::ssize(drawn_) + static_cast<std::int64_t>(count);
            ++count;
        } else {
            trySpot(spot);
            --places;
        }
    }
    for (places = std::min(places, static_cast<int>(count)); places > 0 && !isDone(); --places) {
        const auto index = static_cast<std::size_t>(leastOf(std::span(ranks.data(), count))) % drawn_.size();
        ranks[index] = INT64_MAX;
        trySpot(drawn_[index]);
    }
}

void Mover::trySpot(Spot& spot) {
    // The first try is often free, and then needs no survey.
    if (!isSurveyed_ && links_.size() == 1 && isFree(spot)) {
        appraise(spot, true);
        return;
    }
    if (!std::exchange(isSurveyed_, true)) {
        survey(reachOf(links_[0]));
    }
    consider(spot);
}

void Mover::gatherLeashes() {
    leashes_.clear();
    const auto add = [&](std::uint32_t anchor, std::uint32_t roomsBetween) {
        if (board_.isPlaced(anchor)) {
            const int rooms = static_cast<int>(roomsBetween);
            leashes_.push_back({board_[anchor].bounds,
                                (rooms * plan_.roomSide + (rooms + 1) * plan_.linkSpan) * wish_.leashSlack / 16});
        }
    };
    if (plan_.order.ranks[room_] >= plan_.order.coreSize && plan_.order.loads[room_] <= tuning::branchLiftedWhole) {
        return;
    }
    for (const Tether tether : plan_.order.tethers[room_]) {
        if (tether.roomsBetween > 1) {
            add(tether.room, tether.roomsBetween);
        }
    }
    for (const auto neighbour : puzzle_.graph.neighbours(room_)) {
        if (neighbour.room != links_[0].room) {
            for (const auto beyond : puzzle_.graph.neighbours(neighbour.room)) {
                add(beyond.room, 1);
            }
        }
    }
}

bool Mover::drawSpot(Spot& spot) {
    constexpr int mostMisses = 12;
    const Link& link = links_[0];
    const Piece& near = board_[link.room];
    for (int misses = 0; misses < mostMisses; ++misses) {
        const Port& port = near.variant->ports[nextPort_];
        nextPort_ = (nextPort_ + 1) * static_cast<std::size_t>(&port != &near.variant->ports.back());
        if (!(*link.nearTypes)[port.type]) {
            continue;
        }
        Box starts = port.starts + near.at;
        const Port* last = &port;
        const Passage* passage = nullptr;
        std::uint16_t margin = UINT16_MAX;
        if (!link.rule->isDirect()) {
            passage = &random_.pick(link.rule->passages(link.nearEnd, port.facing));
            if (!puzzle_.kit->match(port, passage->near) ||
                (passage->share < Passage::always && random_.below(Passage::always) >= passage->share)) {
                continue;
            }
            starts = sums(starts, passage->shift);
            last = &passage->far;
            margin = passage->marginLeftBy(port);
        }
        const std::span<const Port> facing = spot.variant->portsFacing(opposite(last->facing));
        if (facing.empty()) {
            continue;
        }
        const Port& far = random_.pick(facing);
        Box positions = differences(starts, far.starts);
        if (far.margin <= margin && meets(link, *last, far) && keepInWindow(*spot.variant, positions)) {
            spot.positions = positions;
            spot.at = pointIn(positions);
            spot.doors[0] = {&port, passage, &far};
            return true;
        }
    }
    return false;
}

std::int64_t Mover::distasteOf(Box bounds) const {
    std::int64_t strain = 0;
    for (const Leash& leash : leashes_) {
        strain += std::max(distanceBetween(bounds, leash.bounds) - leash.slack, 0);
    }
    if (!wish_.aim) {
        return strain;
    }
    const int off = distanceBetween(Box::at(centreOf(bounds)), Box::at(*wish_.aim));
    return 2 * strain + (wish_.shuns ? unbounded - off : std::max(off - plan_.roomSide * tuning::aimTolerance / 16, 0));
}

} // namespace warren
