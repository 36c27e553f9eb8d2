#include "core/proof/arguments.h"

#include <climits>

namespace warren {
namespace {

struct Range {
    int least = INT_MAX;
    int most = INT_MIN;

    void include(int low, int high) {
        least = std::min(least, low);
        most = std::max(most, high);
    }
};

/// A box's left and right, or its top and bottom.
std::array<int, 2> endsOf(Box box, bool isAcross) {
    return isAcross ? std::array{box.left, box.right} : std::array{box.top, box.bottom};
}

/// Limits on the differences between coordinates along one axis. Each room has two coordinates, one for each end.
class AxisLimits {
public:
    AxisLimits(const ProofSite& site, const Part& part, bool isAcross, Effort& effort)
        : site_(site), part_(part), isAcross_(isAcross), effort_(effort), origin_(2 * part.size()) {}

    Finding run() {
        const Puzzle& puzzle = site_.puzzle();
        const std::vector<std::uint32_t> positions = site_.positionsIn(part_);
        for (std::size_t position = 0; position < part_.size(); ++position) {
            addRoom(position);
            for (const auto link : puzzle.graph.neighbours(part_[position])) {
                if (positions[link.room] < position) {
                    addLink(position, link, positions[link.room]);
                }
            }
        }
        if (const int limit = isAcross_ ? puzzle.limit.width : puzzle.limit.height; limit != unbounded) {
            limits_.push_back({origin_ + 1, origin_ + 2, limit - 1});
            for (std::size_t position = 0; position < part_.size(); ++position) {
                limits_.push_back({2 * position, origin_ + 1, 0});
                limits_.push_back({origin_ + 2, 2 * position + 1, 0});
            }
        }
        return contradiction();
    }

private:
    /// `to` is at most `most` beyond `from`.
    struct Limit {
        std::size_t from = 0;
        std::size_t to = 0;
        int most = 0;
    };
    static constexpr std::size_t noCoordinate = SIZE_MAX;

    void add(std::size_t from, std::size_t to, Range range) {
        if (range.least <= range.most) {
            limits_.push_back({from, to, range.most});
            limits_.push_back({to, from, -range.least});
        }
    }

    void addRoom(std::size_t position) {
        const auto place = site_.puzzle().places[part_[position]];
        Range size;
        Range start;
        for (const Variant* variant : site_.puzzle().domainOf(part_[position])) {
            const auto [low, high] = endsOf(variant->bounds + place.value_or(Point{}), isAcross_);
            size.include(high - low, high - low);
            start.include(low, low);
        }
        add(2 * position, 2 * position + 1, size);
        if (place) {
            add(origin_, 2 * position, start);
        }
    }

    void addLink(std::size_t position, RoomGraph::Neighbour link, std::size_t farPosition) {
        const std::uint32_t room = part_[position];
        const auto [entry, isNew] = ranges_.try_emplace(site_.keyOf(room, link));
        for (const Variant* near : isNew ? site_.puzzle().domainOf(room) : Domain{}) {
            for (const Variant* far : site_.puzzle().domainOf(link.room)) {
                if (effort_.isSpent()) {
                    return;
                }
                Box offsets;
                for (const Join& join : site_.joins(link.edge, room, *near, *far, effort_)) {
                    offsets = united(offsets, join.offsets);
                }
                const auto [low, high] = endsOf(offsets, isAcross_);
                for (std::size_t pair = 0; pair < 4 && !offsets.empty(); ++pair) {
                    const int shift =
                        endsOf(far->bounds, isAcross_)[pair % 2] - endsOf(near->bounds, isAcross_)[pair / 2];
                    entry->second[pair].include(low + shift, high + shift);
                }
            }
        }
        for (std::size_t pair = 0; pair < 4; ++pair) {
            add(2 * position + pair / 2, 2 * farPosition + pair % 2, entry->second[pair]);
        }
    }

    /// Bellman and Ford: limits contradict each other exactly when some ring of them sums to less than nothing.
    Finding contradiction() {
        std::vector<std::int64_t> values(origin_ + 3);
        std::vector<std::size_t> causes(values.size(), noCoordinate);
        while (effort_.spend(limits_.size())) {
            bool isSettled = true;
            for (int pass = 0; pass < 2; ++pass) {
                for (const Limit& limit : limits_) {
                    if (values[limit.from] + limit.most < values[limit.to]) {
                        values[limit.to] = values[limit.from] + limit.most;
                        causes[limit.to] = limit.from;
                        isSettled = false;
                    }
                }
                std::ranges::reverse(limits_);
            }
            if (isSettled) {
                return {};
            }
            if (Part rooms = ringAmong(causes); !rooms.empty()) {
                return {Standing::Impossible, std::move(rooms)};
            }
        }
        return {Standing::Undecided};
    }

    Part ringAmong(const std::vector<std::size_t>& causes) const {
        std::vector<std::size_t> walks(causes.size(), noCoordinate);
        for (std::size_t walk = 0; walk < causes.size(); ++walk) {
            std::size_t at = walk;
            for (; at != noCoordinate && walks[at] == noCoordinate; at = causes[at]) {
                walks[at] = walk;
            }
            if (at == noCoordinate || walks[at] != walk) {
                continue;
            }
            Part rooms;
            for (; walks[at] == walk; at = causes[at]) {
                walks[at] = noCoordinate;
                if (at < origin_) {
                    rooms.push_back(part_[at / 2]);
                }
            }
            std::ranges::sort(rooms);
            rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
            return rooms;
        }
        return {};
    }

    const ProofSite& site_;
    const Part& part_;
    bool isAcross_;
    Effort& effort_;
    /// The map's origin; after it come the floor's two ends.
    std::size_t origin_;
    std::vector<Limit> limits_;
    std::map<ProofSite::LinkKey, std::array<Range, 4>> ranges_;
};

/// The 2x2 blocks of the body, which no other room may share.
std::int64_t blocksOf(const Variant& variant) {
    Grid<std::uint8_t> blocks(Size{variant.bounds.right + 1, variant.bounds.bottom + 1});
    for (const Box box : variant.solid) {
        for (const Point tile : Box{box.left, box.top, box.right - 1, box.bottom - 1}.points()) {
            blocks[tile] = 1;
        }
    }
    return std::ranges::count(blocks.cells(), 1);
}

} // namespace

Finding argueExtent(const ProofSite& site, const Part& part, Effort& effort) {
    const Finding across = AxisLimits(site, part, true, effort).run();
    return across.standing == Standing::Unproved ? AxisLimits(site, part, false, effort).run() : across;
}

Finding argueArea(const ProofSite& site, const Part& part, Effort& effort) {
    const Puzzle& puzzle = site.puzzle();
    if (puzzle.limit.width == unbounded || puzzle.limit.height == unbounded) {
        return {};
    }
    std::map<std::uint32_t, std::int64_t> leastOfDomain;
    std::int64_t blocks = 0;
    for (const std::uint32_t room : part) {
        const auto [entry, isNew] = leastOfDomain.try_emplace(puzzle.roomDomains[room], INT64_MAX);
        for (const Variant* variant : isNew ? puzzle.domainOf(room) : Domain{}) {
            if (!effort.spend(variant->bounds.area() / 4)) {
                return {Standing::Undecided};
            }
            entry->second = std::min(entry->second, blocksOf(*variant));
        }
        blocks += entry->second;
    }
    const bool fits = blocks <= std::int64_t{puzzle.limit.width - 1} * (puzzle.limit.height - 1);
    return fits ? Finding{} : Finding{Standing::Impossible, part};
}

} // namespace warren
