#include "core/solver/mover.h"
#include "core/solver/tuning.h"

namespace warren {
namespace {

/// The way from one box to another, with a diagonal counted at about its true length.
int distanceBetween(Box a, Box b) {
    const int x = std::max(std::max(b.left - a.right, a.left - b.right), 0);
    const int y = std::max(std::max(b.top - a.bottom, a.top - b.bottom), 0);
    return std::max(x, y) + std::min(x, y) / 2;
}

Point nearestIn(Box box, Point p) {
    return {std::max(std::min(p.x, box.right), box.left), std::max(std::min(p.y, box.bottom), box.top)};
}

/// Whether two boxes share a point, with no branch to mispredict.
bool meet(Box a, Box b) {
    return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}

} // namespace

const Move* Mover::find(std::uint32_t room, const Wish& wish) {
    room_ = room;
    wish_ = wish;
    best_.variant = nullptr;
    best_.price = immovable;
    gatherLinks();
    if (links_.empty() || puzzle_.places[room]) {
        tryAlone();
    } else if (links_.size() > 1) {
        tryBetween();
    }
    if (!links_.empty() && !puzzle_.places[room] && (links_.size() == 1 || weights_[links_[1].room] < best_.price)) {
        tryBeside();
    }
    return best_.variant == nullptr ? nullptr : &best_;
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
        gatherStubs();
    }
}

void Mover::gatherStubs() {
    stubs_.clear();
    for (Link& link : links_) {
        const Piece& near = board_[link.room];
        link.firstStub = static_cast<std::uint32_t>(stubs_.size());
        for (const Port& port : near.variant->ports) {
            if (!(*link.nearTypes)[port.type]) {
                continue;
            }
            if (link.rule->isDirect()) {
                stubs_.push_back({port.starts + near.at, &port, nullptr, &port, opposite(port.facing)});
            }
            for (const Passage& passage : link.rule->passages(link.nearEnd, port.facing)) {
                if (puzzle_.kit->match(port, passage.near)) {
                    stubs_.push_back({sums(port.starts + near.at, passage.shift), &port, &passage, &passage.far,
                                      opposite(passage.far.facing)});
                }
            }
        }
        link.endStub = static_cast<std::uint32_t>(stubs_.size());
    }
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

const Variant& Mover::drawVariant() {
    const Pool& pool = plan_.poolOf(room_);
    const Variant* variant = &pool.draw(random_);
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
    for (std::size_t redraws = pool.variants().size(); redraws > 0 && isRepeat(); --redraws) {
        variant = &pool.draw(random_);
    }
    return *variant;
}

Box Mover::positionsOf(const Variant& variant) const {
    const Box body = variant.bounds;
    return {window_.left - body.left, window_.top - body.top, window_.right - body.right, window_.bottom - body.bottom};
}

/// For the first room, and for one that is pinned in place.
void Mover::tryAlone() {
    if (links_.size() == 1) {
        gatherStubs();
    }
    for (int tries = tuning::variantsBeside; tries > 0 && !isDone(); --tries) {
        const Variant& variant = drawVariant();
        const Box within = positionsOf(variant);
        const Point at = puzzle_.places[room_].value_or(nearestIn(within, {}));
        if (within.contains(at)) {
            appraise(variant, Box::at(at), at, {});
        }
    }
}

/// Joins the first link only; any others are lifted.
void Mover::tryBeside() {
    gatherLeashes();
    std::uint64_t leastPrice = 0;
    for (std::size_t index = 1; index < links_.size(); ++index) {
        leastPrice += weights_[links_[index].room];
    }
    const int variants = links_.size() > 1 ? tuning::variantsPulling : tuning::variantsBeside;
    for (int drawn = 0; drawn < variants && best_.price > leastPrice; ++drawn) {
        const Variant& variant = drawVariant();
        // The last tries follow no wish, so that a wish never rules out the only place.
        const int draws =
            4 * drawn >= 3 * variants ? 1 : std::max(wish_.draws, leashes_.empty() ? 1 : tuning::drawsOnLeash);
        for (int place = 0; place < tuning::placesPerVariant && best_.price > leastPrice; ++place) {
            if (const Spot spot = bestSpotOf(variant, draws); spot.join.near != nullptr) {
                appraise(variant, spot.join.offsets, spot.at, {&spot.join, 1});
            }
        }
    }
}

Mover::Spot Mover::bestSpotOf(const Variant& variant, int draws) {
    constexpr int mostMisses = 12;
    Spot best{.distaste = INT64_MAX};
    Spot spot;
    for (int drawn = 0, misses = 0; drawn < draws && misses < mostMisses && best.distaste > 0;) {
        if (!drawSpot(variant, spot)) {
            ++misses;
            continue;
        }
        ++drawn;
        const Box positions = spot.join.offsets;
        spot.at = draws > 1 && wish_.aim && !wish_.shuns ? nearestIn(positions, *wish_.aim - centreOf(variant.bounds))
                                                         : pointIn(positions);
        spot.distaste = draws > 1 ? distasteOf(variant.bounds + spot.at) : 0;
        if (spot.distaste < best.distaste) {
            best = spot;
        }
    }
    return best;
}

bool Mover::drawSpot(const Variant& variant, Spot& spot) {
    const Link& link = links_[0];
    const Piece& near = board_[link.room];
    const Port& port = random_.pick(near.variant->ports);
    if (!(*link.nearTypes)[port.type]) {
        return false;
    }
    Box starts = port.starts + near.at;
    const Port* last = &port;
    const Passage* passage = nullptr;
    if (!link.rule->isDirect()) {
        const std::vector<Passage>& passages = link.rule->passages(link.nearEnd, port.facing);
        passage = &random_.pick(passages);
        if (!puzzle_.kit->match(port, passage->near) || random_.below(1U << 16U) >= passage->share) {
            return false;
        }
        starts = sums(starts, passage->shift);
        last = &passage->far;
    }
    const std::span<const Port> facing = variant.portsFacing(opposite(last->facing));
    if (facing.empty()) {
        return false;
    }
    const Port& far = random_.pick(facing);
    const Box positions = intersection(differences(starts, far.starts), positionsOf(variant));
    if (!meets(link, *last, far) || positions.empty()) {
        return false;
    }
    spot.join = {positions, &port, passage, &far};
    return true;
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

void Mover::tryBetween() {
    const Pool& pool = plan_.poolOf(room_);
    pairs_.clear();
    for (std::uint32_t first = links_[0].firstStub; first < links_[0].endStub; ++first) {
        const Stub& a = stubs_[first];
        if (gapBetween(a.starts, board_[links_[1].room].bounds) > plan_.roomReach + links_[1].rule->reach()) {
            continue;
        }
        for (std::uint32_t second = links_[1].firstStub; second < links_[1].endStub; ++second) {
            const Stub& b = stubs_[second];
            const StubPair pair{differences(b.starts, a.starts),
                                static_cast<std::uint32_t>(spanIndex(a.facing, b.facing)), first, second};
            if (meet(pair.apart, pool.doorSpans()[pair.span])) {
                pairs_.push_back(pair);
            }
        }
    }
    const auto tries =
        pairs_.empty() ? 0 : std::min<std::size_t>(tuning::variantsBetween, pool.variants().size() * 3 / 2 + 1);
    int priced = 0;
    for (std::size_t tried = 0; tried < tries && !isDone() && priced < tuning::placesBetween; ++tried) {
        const Variant& variant = drawVariant();
        int spots = tuning::placesPerVariantBetween;
        std::size_t next = random_.below(pairs_.size());
        for (std::size_t left = pairs_.size(); left > 0 && spots > 0 && !isDone(); --left) {
            next = next == 0 ? pairs_.size() - 1 : next - 1;
            if (meet(pairs_[next].apart, variant.doorSpans[pairs_[next].span])) {
                tryPair(variant, pairs_[next], spots);
            }
        }
        priced += tuning::placesPerVariantBetween - spots;
    }
}

void Mover::tryPair(const Variant& variant, const StubPair& pair, int& spots) {
    const Stub& a = stubs_[pair.first];
    const Stub& b = stubs_[pair.second];
    for (const Port& portA : variant.portsFacing(a.facing)) {
        const Box fromA = intersection(differences(a.starts, portA.starts), positionsOf(variant));
        for (const Port& portB : variant.portsFacing(b.facing)) {
            Box positions = intersection(fromA, differences(b.starts, portB.starts));
            if (!positions.empty() && !isDone() && meets(links_[0], *a.last, portA) &&
                meets(links_[1], *b.last, portB)) {
                Few<Join, 6> joins{{positions, a.near, a.passage, &portA}, {positions, b.near, b.passage, &portB}};
                for (std::size_t extra = 2; extra < links_.size(); ++extra) {
                    joins.push_back(findJoin(links_[extra], variant, positions).value_or(Join{positions}));
                    positions = joins.back().offsets;
                }
                appraise(variant, positions, pointIn(positions), {joins.data(), joins.size()});
                --spots;
            }
        }
    }
}

std::optional<Join> Mover::findJoin(const Link& link, const Variant& variant, Box positions) {
    const std::uint32_t count = link.endStub - link.firstStub;
    const std::uint32_t start = count == 0 ? 0 : random_.below(count);
    for (std::uint32_t index = start; index < start + count; ++index) {
        const Stub& stub = stubs_[link.firstStub + (index < count ? index : index - count)];
        for (const Port& far : variant.portsFacing(opposite(stub.last->facing))) {
            const Box both = intersection(differences(stub.starts, far.starts), positions);
            if (!both.empty() && meets(link, *stub.last, far)) {
                return Join{both, stub.near, stub.passage, &far};
            }
        }
    }
    return std::nullopt;
}

/// Prices a place, given the joins of the first links, and keeps it if it is the cheapest so far.
void Mover::appraise(const Variant& variant, Box positions, Point at, std::span<const Join> joins) {
    const std::uint32_t blocker = slideClear(variant, positions, at);
    const bool isClear = blocker == nothing;
    if (blocker < puzzle_.graph.roomCount() &&
        (weights_[blocker] >= best_.price || (!joins.empty() && blocker == links_[0].room))) {
        return;
    }
    trial_.variant = &variant;
    trial_.at = at;
    trial_.price = 0;
    trial_.lifted.clear();
    trial_.joints.clear();
    for (std::size_t index = 0; index < links_.size(); ++index) {
        const Link& link = links_[index];
        const bool repeats =
            puzzle_.repeat != RepeatMode::Allow && board_[link.room].variant->templateIndex == variant.templateIndex;
        const Join join = index < joins.size() ? joins[index]
                          : joins.empty()      ? findJoin(link, variant, positions).value_or(Join{})
                                               : Join{};
        if (!repeats && join.near != nullptr) {
            trial_.joints.push_back({link.edge, link.room, {join, {}, link.nearEnd}});
        } else if ((index == 0 && !joins.empty()) || !lift(link.room)) {
            return;
        }
    }
    const std::uint32_t holder = puzzle_.repeat == RepeatMode::None ? holders_[variant.templateIndex] : nothing;
    if ((holder != nothing && !lift(holder)) || (!isClear && !clearBody())) {
        return;
    }
    for (Move::EdgeJoint& entry : trial_.joints) {
        if (entry.joint.join.passage != nullptr && !layCorridor(entry.joint, board_[entry.neighbour].at)) {
            return;
        }
    }
    best_ = trial_;
}

int Mover::gapFrom(std::uint32_t piece) const {
    const auto sharesDoor = [&](const Link& link) { return link.room == piece && link.rule->isDirect(); };
    return puzzle_.minDistance == 0 || piece >= puzzle_.graph.roomCount() || std::ranges::any_of(links_, sharesDoor)
               ? 0
               : puzzle_.minDistance;
}

Mover::Blockage Mover::blockageAt(const Variant& variant, Point at) const {
    Blockage blockage;
    const Box bounds = variant.bounds + at;
    board_.allNear(bounds.grown(puzzle_.minDistance), [&](std::uint32_t index) {
        const Piece& piece = board_[index];
        if (gapBetween(bounds, piece.bounds) >= puzzle_.minDistance) {
            return true;
        }
        const int gap = gapFrom(index);
        for (const Box theirs : piece.variant->solid) {
            for (const Box ours : variant.solid) {
                if (const Box blocked = differences(theirs + piece.at, ours).grown(gap - 1);
                    meet(blocked, Box::at(at))) {
                    blockage = {index, blocked};
                    return false;
                }
            }
        }
        return true;
    });
    return blockage;
}

/// Slides the room along its wall, one way, past what it hits, and so finds tight gaps that a draw would seldom land
/// in. Returns a piece that it still hits, or `nothing`.
std::uint32_t Mover::slideClear(const Variant& variant, Box positions, Point& at) const {
    int way = 0;
    for (int slides = 0;; ++slides) {
        const auto [blocker, blocked] = blockageAt(variant, at);
        if (blocker == nothing || slides == tuning::slides) {
            return blocker;
        }
        const bool across = positions.width() > positions.height();
        const Point back = across ? Point{blocked.left - 1, at.y} : Point{at.x, blocked.top - 1};
        const Point on = across ? Point{blocked.right + 1, at.y} : Point{at.x, blocked.bottom + 1};
        const bool canGoBack = way <= 0 && positions.contains(back);
        const bool canGoOn = way >= 0 && positions.contains(on);
        if (!canGoBack && !canGoOn) {
            return blocker;
        }
        way = canGoBack && (!canGoOn || at - back < on - at) ? -1 : 1;
        at = way < 0 ? back : on;
    }
}

bool Mover::clearBody() {
    const Box bounds = trial_.variant->bounds + trial_.at;
    return board_.allNear(bounds.grown(puzzle_.minDistance), [&](std::uint32_t index) {
        const Piece& piece = board_[index];
        return gapBetween(bounds, piece.bounds) >= puzzle_.minDistance ||
               !collide(*trial_.variant, trial_.at, *piece.variant, piece.at, gapFrom(index)) || payFor(index);
    });
}

bool Mover::layCorridor(Joint& joint, Point nearAt) {
    const Variant& corridor = *joint.join.passage->corridor;
    const Point at = joint.corridorAt = pointIn(corridorPositions(joint.join, nearAt, trial_.at));
    const Box bounds = corridor.bounds + at;
    if (!window_.contains(bounds) || collide(corridor, at, *trial_.variant, trial_.at, 0)) {
        return false;
    }
    for (const Move::EdgeJoint* laid = trial_.joints.data(); &laid->joint != &joint; ++laid) {
        if (laid->joint.join.passage != nullptr &&
            collide(corridor, at, *laid->joint.join.passage->corridor, laid->joint.corridorAt, 0)) {
            return false;
        }
    }
    return board_.allNear(bounds, [&](std::uint32_t index) {
        const Piece& piece = board_[index];
        return gapBetween(bounds, piece.bounds) >= 0 || !collide(corridor, at, *piece.variant, piece.at, 0) ||
               payFor(index);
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
    if (trial_.price >= best_.price || isKept(room)) {
        return false;
    }
    trial_.lifted.push_back(room);
    return true;
}

bool Mover::isKept(std::uint32_t room) const {
    return std::ranges::find(trial_.joints, room, &Move::EdgeJoint::neighbour) != trial_.joints.end();
}

Point Mover::pointIn(Box box) {
    const int x = random_.between(box.left, box.right);
    return {x, random_.between(box.top, box.bottom)};
}

} // namespace warren
