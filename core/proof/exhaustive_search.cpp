#include "core/proof/arguments.h"

#include <bitset>

namespace warren {
namespace {

/// Places rooms one by one at every offset that their joins allow, and then their corridors. On a dead end it goes
/// straight back to the last piece that had a hand in it, so rooms beside a fault cost little.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const ProofSite& site, const Part& order, Effort& effort, std::optional<RoomPair> excused)
        : site_(site), puzzle_(site.puzzle()), effort_(effort), roomCount_(order.size()),
          isBounded_(puzzle_.limit != Size{unbounded, unbounded}) {
        const std::vector<std::uint32_t> positions = site.positionsIn(order);
        for (const std::uint32_t room : order) {
            Piece piece{room};
            for (const auto link : puzzle_.graph.neighbours(room)) {
                piece.degree += positions[link.room] == unreached ? 0 : 1;
                if (positions[link.room] < positions[room]) {
                    piece.links.push_back({link.edge, positions[link.room], positions[room]});
                }
            }
            for (const Piece& earlier : pieces_) {
                const bool isExcused =
                    excused == RoomPair{room, earlier.room} || excused == RoomPair{earlier.room, room};
                piece.gaps.push_back(isExcused ? -unbounded : site.gapFor(room, earlier.room));
                piece.twin = !excused && areTwins(piece, earlier) ? positions[earlier.room] : piece.twin;
            }
            pieces_.push_back(std::move(piece));
        }
        for (std::size_t level = 0; level < roomCount_; ++level) {
            for (const Link link : std::vector(pieces_[level].links)) {
                if (!puzzle_.ruleOf(link.edge).isDirect() && pieces_.size() < Blame().size()) {
                    pieces_.push_back({.links = {link}});
                }
            }
        }
        clashes_.resize(roomCount_ * roomCount_);
        effort_.spend(50 + roomCount_ * (30 + roomCount_) + positions.size() / 32);
    }

    Finding run() {
        Blame blame;
        Finding finding{placeFrom(0, blame)};
        for (std::size_t level = 0; finding.isImpossible() && level < roomCount_; ++level) {
            if (involved_[level]) {
                finding.rooms.push_back(pieces_[level].room);
            }
        }
        if (const auto worst = std::ranges::max_element(clashes_); *worst > 0) {
            const auto pair = static_cast<std::size_t>(worst - clashes_.begin());
            finding.clash = std::minmax(pieces_[pair / roomCount_].room, pieces_[pair % roomCount_].room);
        }
        return finding;
    }

private:
    /// The pieces whose choices led to a dead end.
    using Blame = std::bitset<4 * mostRoomsSearched>;
    struct Link {
        std::uint32_t edge = 0;
        std::size_t near = 0;
        std::size_t far = 0;
    };
    struct Choice {
        const Variant* variant = nullptr;
        Point at;
    };
    struct Piece {
        std::uint32_t room = 0;
        /// A room's connections to earlier rooms, or a corridor's one connection.
        std::vector<Link> links;
        /// From each earlier room; corridors have none.
        std::vector<int> gaps;
        int degree = 0;
        /// An earlier room that could swap places with this one, so only one order of the two is tried.
        std::optional<std::size_t> twin;
        Choice choice;
    };

    bool areTwins(const Piece& a, const Piece& b) const {
        const auto isFreeLeaf = [&](const Piece& piece) {
            return piece.degree == 1 && piece.links.size() == 1 && !site_.isPinned(piece.room) &&
                   !site_.isLoose(piece.room);
        };
        const auto keyOf = [&](const Piece& piece) {
            return site_.keyOf(pieces_[piece.links[0].near].room, {piece.room, piece.links[0].edge});
        };
        return isFreeLeaf(a) && isFreeLeaf(b) && a.links[0].near == b.links[0].near && keyOf(a) == keyOf(b);
    }

    Standing placeFrom(std::size_t level, Blame& blame) {
        if (level == pieces_.size()) {
            return Standing::Unproved;
        }
        Blame own;
        Standing standing = Standing::Impossible;
        const auto settlesIt = [&](Choice choice) {
            pieces_[level].choice = choice;
            Blame below;
            standing = effort_.spend(8) ? placeFrom(level + 1, below) : Standing::Undecided;
            const bool isBeyondHelp = !below[level];
            own = isBeyondHelp ? below : own | below;
            return standing != Standing::Impossible || isBeyondHelp;
        };
        const bool isSettled = level < roomCount_ ? anyRoomChoice(level, own, settlesIt)
                                                  : anyCorridor(pieces_[level].links[0], level, own, settlesIt);
        if (!isSettled) {
            involved_ |= own;
            involved_.set(level);
        }
        blame = own.reset(level);
        return effort_.isSpent() && standing == Standing::Impossible ? Standing::Undecided : standing;
    }

    template <class Accept>
    bool anyRoomChoice(std::size_t level, Blame& blame, const Accept& accept) {
        const Piece& piece = pieces_[level];
        for (const Variant* variant : puzzle_.domainOf(piece.room)) {
            if (effort_.isSpent() || repeats(level, *variant, blame)) {
                continue;
            }
            for (const Point at : placesFor(level, *variant, blame)) {
                if (piece.twin && at < pieces_[*piece.twin].choice.at) {
                    blame.set(*piece.twin);
                    continue;
                }
                const Choice choice = pieces_[level].choice = {variant, at};
                const auto hasCorridor = [&](const Link& link) {
                    return puzzle_.ruleOf(link.edge).isDirect() ||
                           anyCorridor(link, level + 1, blame, [](Choice) { return true; });
                };
                if (isClear(choice, level, piece.gaps, blame) && std::ranges::all_of(piece.links, hasCorridor) &&
                    accept(choice)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Over the corridors for a link that keep clear of the first `placed` pieces.
    template <class Accept>
    bool anyCorridor(const Link& link, std::size_t placed, Blame& blame, const Accept& accept) {
        const Choice near = pieces_[link.near].choice;
        const Choice far = pieces_[link.far].choice;
        blame.set(link.near).set(link.far);
        for (const Join& join : site_.joins(link.edge, pieces_[link.near].room, *near.variant, *far.variant, effort_)) {
            if (!join.offsets.contains(far.at - near.at) || effort_.isSpent()) {
                continue;
            }
            const Box places = corridorPositions(join, near.at, far.at);
            for (int y = places.top; y <= places.bottom; ++y) {
                for (int x = places.left; x <= places.right; ++x) {
                    const Choice choice{join.passage->corridor, {x, y}};
                    if (isClear(choice, placed, {}, blame) && accept(choice)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    bool repeats(std::size_t level, const Variant& variant, Blame& blame) const {
        for (std::size_t earlier = 0; puzzle_.repeat != RepeatMode::Allow && earlier < level; ++earlier) {
            if (pieces_[earlier].choice.variant->templateIndex == variant.templateIndex &&
                (puzzle_.repeat == RepeatMode::None ||
                 std::ranges::count(pieces_[level].links, earlier, &Link::near) > 0)) {
                blame.set(earlier);
                return true;
            }
        }
        return false;
    }

    std::vector<Point> placesFor(std::size_t level, const Variant& variant, Blame& blame) {
        const Piece& piece = pieces_[level];
        const auto pinned = puzzle_.places[piece.room];
        std::vector<Box> boxes{pinned || piece.links.empty() ? Box::at(pinned.value_or(Point{}))
                                                             : Box::at({}).grown(unbounded)};
        for (auto link = piece.links.begin(); link != piece.links.end() && !boxes.empty(); ++link) {
            const Piece& near = pieces_[link->near];
            const auto& joins = site_.joins(link->edge, near.room, *near.choice.variant, variant, effort_);
            if (!effort_.spend(8 + boxes.size() * joins.size() / 3)) {
                return {};
            }
            std::vector<Box> common;
            for (const Join& join : joins) {
                for (const Box box : boxes) {
                    if (const Box both = intersection(box, join.offsets + near.choice.at); !both.empty()) {
                        common.push_back(both);
                    }
                }
            }
            boxes = std::move(common);
            blame.set(link->near);
        }
        std::vector<Point> places;
        for (const Box box : boxes) {
            if (!effort_.spend(4 + 3 * box.area())) {
                return {};
            }
            std::ranges::copy(box.points(), std::back_inserter(places));
        }
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        return places;
    }

    bool isClear(Choice choice, std::size_t placed, std::span<const int> gaps, Blame& blame) {
        effort_.spend(1 + placed / 2);
        for (std::size_t level = 0; level < placed; ++level) {
            const Choice other = pieces_[level].choice;
            if (collide(*other.variant, other.at, *choice.variant, choice.at, gaps.empty() ? 0 : gaps[level])) {
                if (!gaps.empty()) {
                    ++clashes_[level * roomCount_ + placed];
                }
                blame.set(level);
                return false;
            }
            if (isBounded_) {
                const Box both = united(other.variant->bounds + other.at, choice.variant->bounds + choice.at);
                if (both.width() > puzzle_.limit.width || both.height() > puzzle_.limit.height) {
                    blame.set(level);
                    return false;
                }
            }
        }
        return true;
    }

    const ProofSite& site_;
    const Puzzle& puzzle_;
    Effort& effort_;
    std::size_t roomCount_;
    bool isBounded_;
    /// The rooms, then the corridors.
    std::vector<Piece> pieces_;
    Blame involved_;
    std::vector<std::uint32_t> clashes_;
};

/// Takes out of `left` the rooms whose places depend on each other: the pinned ones, or else the first, and all that
/// is connected to them. Each next room is the one with the most connections to those before it.
Part takeConnectedGroup(const ProofSite& site, Part& left) {
    Part group;
    std::ranges::copy_if(left, std::back_inserter(group), [&](auto room) { return site.isPinned(room); });
    if (group.empty()) {
        group.push_back(left.front());
    }
    std::map<std::uint32_t, int> pulls;
    for (std::size_t next = 0; next < group.size(); ++next) {
        std::erase(left, group[next]);
        for (const auto link : site.graph().neighbours(group[next])) {
            ++pulls[link.room];
        }
        const auto best = std::ranges::max_element(left, {}, [&](std::uint32_t room) { return pulls[room]; });
        if (next + 1 == group.size() && best != left.end() && pulls[*best] > 0) {
            group.push_back(*best);
        }
    }
    return group;
}

} // namespace

Finding searchExhaustively(const ProofSite& site, const Part& part, Effort& effort, std::optional<RoomPair> excused) {
    if (part.size() > mostRoomsSearched || !effort.spend(2 * part.size() * part.size())) {
        return {Standing::Undecided};
    }
    Finding finding;
    for (Part left = part; !left.empty() && finding.standing == Standing::Unproved;) {
        finding = ExhaustiveSearch(site, takeConnectedGroup(site, left), effort, excused).run();
    }
    return finding;
}

} // namespace warren
