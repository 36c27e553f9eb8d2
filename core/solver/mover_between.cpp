#include "core/solver/mover.h"

namespace warren {

/// Joins the first two links, and any others that it can.
void Mover::tryBetween() {
    const Box region = intersection(reachOf(links_[0]), reachOf(links_[1]));
    if (region.empty()) {
        return;
    }
    gatherStubs(links_[0], region, stubs_[0]);
    gatherStubs(links_[1], region, stubs_[1]);
    const std::span<const StubPair> pairs = pairStubs();
    blocked_.clear();
    const auto tries =
        pairs.empty() ? 0 : std::min<std::size_t>(tuning::variantsBetween, pool_->variants().size() * 3 / 2 + 1);
    int places = 0;
    for (std::size_t tried = 0; tried < tries && !isDone() && places < tuning::placesBetween; ++tried) {
        Spot spot{.variant = &drawVariant(), .joined = 2};
        const int most = places + tuning::placesPerVariantBetween;
        // Gathering the pairs that might fit takes no branch. A long list is read in part, from a place by chance.
        constexpr std::size_t mostRead = 64;
        std::array<const StubPair*, mostRead> likely;
        std::size_t count = 0;
        const std::size_t first = pairs.size() > mostRead ? random_.below(pairs.size()) : 0;
        for (std::size_t index = first, end = first + std::min(pairs.size(), mostRead); index < end; ++index) {
            const StubPair& pair = pairs[index < pairs.size() ? index : index - pairs.size()];
            likely[count] = &pair;
            count += meet(pair.apart, spot.variant->doorSpans[pair.span]) ? 1 : 0;
        }
        for (; count > 0; --count) {
            if (!fitPair(*std::exchange(likely[random_.below(count)], likely[count - 1]), spot)) {
                continue;
            }
            spot.toll = 0;
            for (std::size_t extra = 2; extra < links_.size(); ++extra) {
                const bool isJoined = findDoors(links_[extra], *spot.variant, spot.positions).has_value();
                spot.toll += isJoined ? 0 : std::min(weights_[links_[extra].room], Weight{UINT16_MAX});
            }
            spot.at = pointIn(spot.positions);
            if (places++ == 0) {
                survey(region);
            }
            consider(spot);
            if (isDone() || places == most) {
                break;
            }
        }
    }
    settleForBlocked();
}

void Mover::gatherStubs(const Link& link, Box within, Stubs& stubs) const {
    // Inside out, so that it meets nothing and any box replaces it.
    constexpr int far = unbounded / 2 + unbounded / 4;
    for (auto& list : stubs.byFacing) {
        list.clear();
    }
    stubs.starts.fill({far, far, -far, -far});
    const auto add = [&](const Stub& stub) {
        if (meet(stub.starts, within)) {
            const auto facing = static_cast<std::size_t>(opposite(stub.last->facing));
            stubs.byFacing[facing].push_back(stub);
            Box& all = stubs.starts[facing];
            all = {std::min(all.left, stub.starts.left), std::min(all.top, stub.starts.top),
                   std::max(all.right, stub.starts.right), std::max(all.bottom, stub.starts.bottom)};
        }
    };
    const Piece& near = board_[link.room];
    for (const Port& port : near.variant->ports) {
        if (!(*link.nearTypes)[port.type]) {
            continue;
        }
        if (link.rule->isDirect()) {
            add({port.starts + near.at, &port, nullptr, &port, UINT16_MAX});
        }
        for (const Passage& passage : link.rule->passages(link.nearEnd, port.facing)) {
            if (passage.marginLeftBy(port) >= pool_->leastMargin() && puzzle_.kit->match(port, passage.near)) {
                add({sums(port.starts + near.at, passage.shift), &port, &passage, &passage.far,
                     passage.marginLeftBy(port)});
            }
        }
    }
}

std::span<const Mover::StubPair> Mover::pairStubs() {
    std::uint64_t spans = 0;
    for (std::size_t span = 0; span < pool_->doorSpans().size(); ++span) {
        const Box apart = differences(stubs_[1].starts[span % 4], stubs_[0].starts[span / 4]);
        spans |= static_cast<std::uint64_t>(meet(apart, pool_->doorSpans()[span])) << span;
    }
    std::size_t count = 0;
    forEachBit(spans, [&](std::size_t span) {
        const auto& firsts = stubs_[0].byFacing[span / 4];
        const auto& seconds = stubs_[1].byFacing[span % 4];
        const Box reach = pool_->doorSpans()[span];
        if (const std::size_t most = count + firsts.size() * seconds.size(); most > pairs_.size()) {
            pairs_.resize(most + 16);
        }
        for (const Stub& first : firsts) {
            for (const Stub& second : seconds) {
                const Box apart = differences(second.starts, first.starts);
                pairs_[count] = {apart, span, &first, &second};
                count += meet(apart, reach) ? 1 : 0;
            }
        }
    });
    return {pairs_.data(), count};
}

/// Looks for two doors of the spot's variant that meet the pair's stubs.
bool Mover::fitPair(const StubPair& pair, Spot& spot) {
    const Stub& a = *pair.first;
    const Stub& b = *pair.second;
    int fits = 0;
    for (const Port& portA : spot.variant->portsFacing(allFacings[pair.span / 4])) {
        if (portA.margin > a.margin) {
            continue;
        }
        const Box fromA = differences(a.starts, portA.starts);
        for (const Port& portB : spot.variant->portsFacing(allFacings[pair.span % 4])) {
            const Box fromB = differences(b.starts, portB.starts);
            if (!meet(fromA, fromB) || portB.margin > b.margin || !meets(links_[0], *a.last, portA) ||
                !meets(links_[1], *b.last, portB)) {
                continue;
            }
            Box positions = intersection(fromA, fromB);
            if (!keepInWindow(*spot.variant, positions)) {
                continue;
            }
            ++fits;
            if (fits == 1 || random_.below(fits) == 0) {
                spot.positions = positions;
                spot.doors = {{{a.near, a.passage, &portA}, {b.near, b.passage, &portB}}};
            }
        }
    }
    return fits > 0;
}

/// Narrows `positions` to those from which some doors meet the link, if there are any.
std::optional<JoinDoors> Mover::findDoors(const Link& link, const Variant& variant, Box& positions) const {
    const Piece& near = board_[link.room];
    const Box offsets = positions - near.at;
    std::optional<Join> chosen;
    int count = 0;
    link.rule->forEachJoin(*near.variant, link.nearEnd, variant, [&](const Join& join) {
        if (meet(join.offsets, offsets) && (*link.nearTypes)[join.near->type] && (*link.farTypes)[join.far->type] &&
            random_.below(++count) == 0) {
            chosen = join;
        }
    });
    if (!chosen) {
        return std::nullopt;
    }
    positions = intersection(positions, chosen->offsets + near.at);
    return JoinDoors{*chosen};
}

} // namespace warren
