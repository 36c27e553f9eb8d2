#include "core/solver/mover.h"

#include <numeric>

namespace warren {
namespace {

/// The way from one box to another, with a diagonal counted at about its true length.
int distanceBetween(Box a, Box b) {
    const int x = std::max({b.left - a.right, a.left - b.right, 0});
    const int y = std::max({b.top - a.bottom, a.top - b.bottom, 0});
    return std::max(x, y) + std::min(x, y) / 2;
}

/// The positions at which `body` lies within `window`.
Box positionsWithin(Box window, Box body) {
    return {window.left - body.left, window.top - body.top, window.right - body.right, window.bottom - body.bottom};
}

bool meet(Box a, Box b) {
    return gapBetween(a, b) <= 0;
}

} // namespace

const Move* Mover::find(std::uint32_t room, const Wish& wish) {
    room_ = room;
    wish_ = wish;
    gatherLinks();
    gatherLeashes();
    gatherObstacles();
    best_.variant = nullptr;
    best_.price = immovable - 1;
    for (int variant = 0; variant < 6 && (best_.price > 0 || (bestSpot_.strain > 0 && variant < 0 + 1)); ++variant) {
        tryVariant(drawVariant());
    }
    return best_.variant == nullptr ? nullptr : &best_;
}

void Mover::gatherLinks() {
    links_.clear();
    for (const auto neighbour : puzzle_.graph.neighbours(room_)) {
        if (board_.isPlaced(neighbour.room)) {
            links_.push_back({neighbour.room, neighbour.edge});
        }
    }
    random_.shuffle(links_);
    for (std::size_t next = 1; next < links_.size(); ++next) {
        for (std::size_t at = next; at > 0 && weights_[links_[at].room] > weights_[links_[at - 1].room]; --at) {
            std::swap(links_[at], links_[at - 1]);
        }
    }
}

void Mover::gatherLeashes() {
    leashes_.clear();
    const auto add = [&](std::uint32_t anchor, std::uint32_t roomsBetween) {
        if (board_.isPlaced(anchor)) {
            const int rooms = static_cast<int>(roomsBetween);
            leashes_.push_back(
                {board_[anchor].bounds, (rooms * plan_.roomSide + (rooms + 1) * plan_.linkSpan) * 12 / 16});
        }
    };
    for (const Tether tether : plan_.order.tethers[room_]) {
        if (tether.roomsBetween > 1) {
            add(tether.room, tether.roomsBetween);
        }
    }
    for (const auto neighbour : puzzle_.graph.neighbours(room_)) {
        if (!board_.isPlaced(neighbour.room)) {
            for (const auto beyond : puzzle_.graph.neighbours(neighbour.room)) {
                add(beyond.room, 1);
            }
        }
    }
}

void Mover::gatherObstacles() {
    obstacles_.clear();
    Box region = window_;
    int margin = std::max(plan_.corridorReach, puzzle_.minDistance) + plan_.roomReach;
    if (const auto& place = puzzle_.places[room_]) {
        region = Box::spanning(*place, *place + Point{512, 512});
    } else if (!links_.empty()) {
        region = board_[links_[0].room].bounds;
        margin = plan_.roomReach + puzzle_.ruleOf(links_[0].edge).reach() +
                 std::max(links_.size() > 1 ? plan_.corridorReach : 0, puzzle_.minDistance);
    }
    const std::uint32_t roomCount = puzzle_.graph.roomCount();
    board_.forEachIn(region.grown(margin), [&](std::uint32_t piece) {
        obstacles_.push_back({board_[piece].bounds, piece, piece < roomCount ? puzzle_.minDistance : 0});
    });
    for (const Link& link : links_) {
        if (puzzle_.minDistance > 0 && puzzle_.ruleOf(link.edge).isDirect()) {
            if (const auto shared = std::ranges::find(obstacles_, link.room, &Obstacle::piece);
                shared != obstacles_.end()) {
                shared->gap = 0;
            }
        }
    }
}

const Variant& Mover::drawVariant() {
    const Pool& pool = plan_.poolOf(room_);
    const auto isRepeat = [&](const Variant& variant) {
        if (puzzle_.repeat == RepeatMode::None) {
            return holders_[variant.templateIndex] != nothing;
        }
        return puzzle_.repeat == RepeatMode::NoImmediate && std::ranges::any_of(links_, [&](const Link& link) {
                   return board_[link.room].variant->templateIndex == variant.templateIndex;
               });
    };
    const Variant* variant = &pool.draw(random_);
    for (std::size_t redraws = pool.variants().size(); redraws > 0 && isRepeat(*variant); --redraws) {
        variant = &pool.draw(random_);
    }
    return *variant;
}

void Mover::tryVariant(const Variant& variant) {
    trial_.variant = &variant;
    trial_.lifted.clear();
    trial_.price = 0;
    const std::size_t leashCount = leashes_.size();
    if (listAreas(variant)) {
        const std::size_t liftedForVariant = trial_.lifted.size();
        const std::uint64_t priceOfVariant = trial_.price;
        for (int point = 0; point < 4; ++point) {
            const Spot spot = drawSpot(variant);
            const bool isBetterSpot =
                std::tie(spot.strain, spot.distaste) < std::tie(bestSpot_.strain, bestSpot_.distaste);
            ceiling_ = best_.price + (isBetterSpot ? 1 : 0);
            trial_.at = spot.at;
            trial_.lifted.resize(liftedForVariant);
            trial_.price = priceOfVariant;
            trial_.joints.clear();
            if (trial_.price < ceiling_ && clearBody() &&
                std::ranges::all_of(links_, [&](const Link& link) { return joinUp(link, spot); })) {
                best_ = trial_;
                bestSpot_ = spot;
                if (best_.price == 0 && spot.strain == 0) {
                    break;
                }
            }
        }
    }
    leashes_.resize(leashCount);
}

/// Leaves in `areas_` the positions at which the variant joins as many links as it can, the heaviest first.
bool Mover::listAreas(const Variant& variant) {
    joins_.clear();
    areas_.clear();
    ceiling_ = best_.price + 1;
    Box within = positionsWithin(window_, variant.bounds);
    if (const auto& place = puzzle_.places[room_]) {
        within = intersection(within, Box::at(*place));
    }
    if (within.empty()) {
        return false;
    }
    const bool isFree = links_.empty() || puzzle_.places[room_];
    if (isFree) {
        const Box middle =
            Box::at({std::midpoint(within.left, within.right), std::midpoint(within.top, within.bottom)});
        areas_.push_back({puzzle_.limit == Size{unbounded, unbounded} && !puzzle_.places[room_]
                              ? Box::at({})
                              : intersection(within, middle.grown(plan_.roomReach)),
                          nothing});
    }
    for (Link& link : links_) {
        link.firstJoin = link.endJoin = 0;
    }
    for (Link& link : links_) {
        const bool repeats =
            puzzle_.repeat != RepeatMode::Allow && board_[link.room].variant->templateIndex == variant.templateIndex;
        const Box hull = repeats ? Box{} : listJoins(link, variant, within);
        if (areas_.empty()) {
            for (std::uint32_t join = link.firstJoin; join < link.endJoin; ++join) {
                areas_.push_back({intersection(joins_[join].offsets, within), join});
            }
            if (areas_.empty()) {
                return false;
            }
            within = intersection(within, hull);
        } else if (!narrowAreas(link, hull)) {
            link.endJoin = link.firstJoin;
            leashes_.push_back({board_[link.room].bounds, puzzle_.ruleOf(link.edge).span()});
            if (!lift(link.room)) {
                return false;
            }
        }
    }
    const std::uint32_t holder = puzzle_.repeat == RepeatMode::None ? holders_[variant.templateIndex] : nothing;
    return holder == nothing || lift(holder);
}

/// Lists the link's joins that reach into `within`, as positions on the board, and returns the box that holds them.
Box Mover::listJoins(Link& link, const Variant& variant, Box within) {
    const Piece& near = board_[link.room];
    Box hull{unbounded, unbounded, -unbounded, -unbounded};
    link.firstJoin = static_cast<std::uint32_t>(joins_.size());
    puzzle_.ruleOf(link.edge).forEachJoin(*near.variant, puzzle_.endOf(link.edge, link.room), variant, [&](Join join) {
        join.offsets = join.offsets + near.at;
        const Box box = join.offsets;
        if (meet(box, within)) {
            joins_.push_back(join);
            hull = {std::min(hull.left, box.left), std::min(hull.top, box.top), std::max(hull.right, box.right),
                    std::max(hull.bottom, box.bottom)};
        }
    });
    link.endJoin = static_cast<std::uint32_t>(joins_.size());
    return hull;
}

bool Mover::narrowAreas(const Link& link, Box hull) {
    narrowed_.clear();
    for (const Area& area : areas_) {
        if (meet(area.positions, hull)) {
            for (std::uint32_t join = link.firstJoin; join < link.endJoin; ++join) {
                if (meet(area.positions, joins_[join].offsets)) {
                    narrowed_.push_back({intersection(area.positions, joins_[join].offsets), area.join});
                }
            }
        }
    }
    if (!narrowed_.empty()) {
        areas_ = narrowed_;
    }
    return !narrowed_.empty();
}

Mover::Spot Mover::drawSpot(const Variant& variant) {
    const int draws = leashes_.empty() ? wish_.draws : std::max(wish_.draws, 4);
    Spot best;
    for (int draw = 0; draw < draws; ++draw) {
        const Area* area = &random_.pick(areas_);
        for (int redraws = 16; redraws > 0 && area->join != nothing && !isKeptByWeight(joins_[area->join].passage);
             --redraws) {
            area = &random_.pick(areas_);
        }
        Spot spot{pointIn(area->positions), area->join};
        const Box bounds = variant.bounds + spot.at;
        for (const Leash& leash : leashes_) {
            spot.strain += std::max(distanceBetween(bounds, leash.bounds) - leash.slack, 0);
        }
        if (wish_.aim) {
            const std::int64_t x = (bounds.left + bounds.right) / 2 - wish_.aim->x;
            const std::int64_t y = (bounds.top + bounds.bottom) / 2 - wish_.aim->y;
            spot.distaste = wish_.shuns ? -x * x - y * y : x * x + y * y;
        }
        if (draw == 0 || std::tie(spot.strain, spot.distaste) < std::tie(best.strain, best.distaste)) {
            best = spot;
        }
    }
    return best;
}

bool Mover::isKeptByWeight(const Passage* passage) {
    return passage == nullptr || passage->share == 1U << 16U || random_.below(1U << 16U) < passage->share;
}

bool Mover::clearBody() {
    const Box bounds = trial_.variant->bounds + trial_.at;
    return std::ranges::all_of(obstacles_, [&](const Obstacle& obstacle) {
        if (gapBetween(bounds, obstacle.bounds) >= obstacle.gap) {
            return true;
        }
        const Piece& piece = board_[obstacle.piece];
        return !collide(*trial_.variant, trial_.at, *piece.variant, piece.at, obstacle.gap) || payFor(obstacle.piece);
    });
}

bool Mover::joinUp(const Link& link, const Spot& spot) {
    const std::uint32_t count = link.endJoin - link.firstJoin;
    if (count == 0) {
        return true;
    }
    const std::size_t lifted = trial_.lifted.size();
    const std::uint64_t price = trial_.price;
    const bool isDrawn = spot.join >= link.firstJoin && spot.join < link.endJoin;
    std::uint32_t join = isDrawn ? spot.join : link.firstJoin + random_.below(count);
    for (std::uint32_t tried = 0; tried < count; ++tried) {
        if (joins_[join].offsets.contains(spot.at)) {
            Joint joint{joins_[join], {}, puzzle_.endOf(link.edge, link.room)};
            if (joint.join.passage == nullptr || layCorridor(joint, board_[link.room].at)) {
                trial_.joints.push_back({link.edge, joint});
                return true;
            }
            trial_.lifted.resize(lifted);
            trial_.price = price;
        }
        join = join + 1 == link.endJoin ? link.firstJoin : join + 1;
    }
    return false;
}

bool Mover::layCorridor(Joint& joint, Point nearAt) {
    const Variant& corridor = *joint.join.passage->corridor;
    const Point at = joint.corridorAt = pointIn(corridorPositions(joint.join, nearAt, trial_.at));
    const Box bounds = corridor.bounds + at;
    const auto crosses = [&](const Move::EdgeJoint& laid) {
        return laid.joint.join.passage != nullptr &&
               collide(corridor, at, *laid.joint.join.passage->corridor, laid.joint.corridorAt, 0);
    };
    if (!window_.contains(bounds) || collide(corridor, at, *trial_.variant, trial_.at, 0) ||
        std::ranges::any_of(trial_.joints, crosses)) {
        return false;
    }
    return std::ranges::all_of(obstacles_, [&](const Obstacle& obstacle) {
        if (gapBetween(bounds, obstacle.bounds) >= 0) {
            return true;
        }
        const Piece& piece = board_[obstacle.piece];
        return !collide(corridor, at, *piece.variant, piece.at, 0) || payFor(obstacle.piece);
    });
}

/// A corridor goes with the cheaper of its rooms.
bool Mover::payFor(std::uint32_t piece) {
    if (piece < puzzle_.graph.roomCount()) {
        return lift(piece);
    }
    const RoomGraph::Edge edge = puzzle_.graph.edges()[piece - puzzle_.graph.roomCount()];
    const auto priceOf = [&](std::uint32_t room) {
        return isKept(room) ? immovable + 1 : std::ranges::count(trial_.lifted, room) > 0 ? 0 : weights_[room];
    };
    return lift(priceOf(edge.from) < priceOf(edge.to) ? edge.from : edge.to);
}

bool Mover::lift(std::uint32_t room) {
    if (std::ranges::find(trial_.lifted, room) != trial_.lifted.end()) {
        return true;
    }
    trial_.price += weights_[room];
    trial_.lifted.push_back(room);
    return trial_.price < ceiling_ && !isKept(room);
}

bool Mover::isKept(std::uint32_t room) const {
    return std::ranges::any_of(links_,
                               [&](const Link& link) { return link.room == room && link.endJoin > link.firstJoin; });
}

Point Mover::pointIn(Box box) {
    const int x = box.left == box.right ? box.left : random_.between(box.left, box.right);
    return {x, box.top == box.bottom ? box.top : random_.between(box.top, box.bottom)};
}

} // namespace warren
