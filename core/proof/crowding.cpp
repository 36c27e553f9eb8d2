#include "core/proof/arguments.h"

#include <boost/dynamic_bitset.hpp>

namespace warren {
namespace {

/// One place for a neighbour of the hub, with its corridor.
struct Seat {
    std::vector<Box> room;
    std::vector<Box> corridor;
    Box bounds;
};

std::vector<Box> solidAt(const Variant& variant, Point at) {
    std::vector<Box> boxes = variant.solid;
    for (Box& box : boxes) {
        box = box + at;
    }
    return boxes;
}

bool comeNearer(const std::vector<Box>& a, const std::vector<Box>& b, int gap) {
    return std::ranges::any_of(
        a, [&](Box one) { return std::ranges::any_of(b, [&](Box two) { return gapBetween(one, two) < gap; }); });
}

bool liesWithin(const std::vector<Box>& inner, const std::vector<Box>& outer) {
    return std::ranges::all_of(
        inner, [&](Box one) { return std::ranges::any_of(outer, [&](Box two) { return two.contains(one); }); });
}

/// In any layout the neighbours, taken clockwise, form a ring in which each keeps clear of the next. So the longest
/// such ring, with any neighbour in any seat, bounds how many there can be.
class Crowding {
public:
    Crowding(const ProofSite& site, std::uint32_t hub, const Variant& variant, Effort& effort)
        : site_(site), hub_(hub), variant_(variant), effort_(effort) {}

    void addSeats(RoomGraph::Neighbour link) {
        const int gap = site_.gapFor(hub_, link.room);
        for (const Variant* far : site_.puzzle().domainOf(link.room)) {
            for (const Join& join : site_.joins(link.edge, hub_, variant_, *far, effort_)) {
                if (!effort_.spend(join.offsets.area())) {
                    return;
                }
                for (const Point at : join.offsets.points()) {
                    if (!collide(variant_, {}, *far, at, gap)) {
                        addSeatsAt(join, *far, at);
                    }
                }
            }
        }
    }

    bool holds(std::size_t count, int gap) {
        std::vector<const Seat*> seats;
        for (const auto& entry : seatsByDoor_) {
            for (const Seat& seat : entry.second) {
                seats.push_back(&seat);
            }
        }
        const std::size_t size = seats.size();
        if (!effort_.spend(size * size / 3)) {
            return true;
        }
        std::vector<boost::dynamic_bitset<>> later(size, boost::dynamic_bitset<>(size));
        // The seats from which a row of more than so many can start, without regard to closing the ring.
        std::vector<boost::dynamic_bitset<>> starts(count, boost::dynamic_bitset<>(size));
        for (std::size_t seat = size; seat-- > 0;) {
            for (std::size_t next = seat + 1; next < size; ++next) {
                later[seat][next] = areClear(*seats[seat], *seats[next], gap);
            }
            for (std::size_t more = 0; more < count && (more == 0 || later[seat].intersects(starts[more - 1]));
                 ++more) {
                starts[more].set(seat);
            }
        }
        for (auto first = starts.back().find_first(); first < size; first = starts.back().find_next(first)) {
            boost::dynamic_bitset<> ends = later[first] & starts[count - 2];
            for (std::size_t more = count - 2; more-- > 0;) {
                boost::dynamic_bitset<> onward(size);
                for (auto seat = ends.find_first(); seat < size; seat = ends.find_next(seat)) {
                    onward |= later[seat];
                }
                if (!effort_.spend(8 + ends.count() * (1 + size / 512))) {
                    return true;
                }
                ends = onward & later[first] & starts[more];
            }
            if (ends.any()) {
                return true;
            }
        }
        return false;
    }

private:
    static bool areClear(const Seat& a, const Seat& b, int gap) {
        return gapBetween(a.bounds, b.bounds) >= gap ||
               !(comeNearer(a.room, b.room, gap) || comeNearer(a.room, b.corridor, 0) ||
                 comeNearer(a.corridor, b.room, 0) || comeNearer(a.corridor, b.corridor, 0));
    }

    void addSeatsAt(const Join& join, const Variant& far, Point at) {
        if (join.passage == nullptr) {
            keep(*join.near, join.far->starts + at, {solidAt(far, at), {}, far.bounds + at});
            return;
        }
        const Variant& corridor = *join.passage->corridor;
        for (const Point place : corridorPositions(join, {}, at).points()) {
            if (!collide(variant_, {}, corridor, place, 0) && !collide(far, at, corridor, place, 0)) {
                keep(*join.near, join.passage->near.starts + place,
                     {solidAt(far, at), solidAt(corridor, place), united(far.bounds + at, corridor.bounds + place)});
            }
        }
    }

    /// A seat that covers another at the same door can only be more in the way.
    void keep(const Port& port, Box otherStarts, Seat seat) {
        const Point door = intersection(port.starts, otherStarts).topLeft();
        const int along = isHorizontalWall(port.facing) ? door.x : door.y;
        std::vector<Seat>& seats = seatsByDoor_[{port.facing, port.facing < Facing::South ? along : -along}];
        effort_.spend(12 + seats.size() / 2);
        const auto covers = [](const Seat& outer, const Seat& inner) {
            return outer.bounds.contains(inner.bounds) && liesWithin(inner.room, outer.room) &&
                   liesWithin(inner.corridor, outer.corridor);
        };
        if (std::ranges::none_of(seats, [&](const Seat& kept) { return covers(seat, kept); })) {
            std::erase_if(seats, [&](const Seat& kept) { return covers(kept, seat); });
            seats.push_back(std::move(seat));
        }
    }

    const ProofSite& site_;
    std::uint32_t hub_;
    const Variant& variant_;
    Effort& effort_;
    /// Clockwise.
    std::map<std::pair<Facing, int>, std::vector<Seat>> seatsByDoor_;
};

} // namespace

Finding argueCrowding(const ProofSite& site, const Part& part, Effort& effort) {
    const std::uint32_t hub = part.front();
    Part rooms{hub};
    std::map<ProofSite::LinkKey, RoomGraph::Neighbour> kinds;
    int gap = site.puzzle().minDistance;
    for (const std::uint32_t room : part) {
        if (const auto edge = site.edgeBetween(hub, room); edge && effort.spend(rooms.size())) {
            for (std::size_t earlier = 1; earlier < rooms.size(); ++earlier) {
                gap = std::min(gap, site.gapFor(room, rooms[earlier]));
            }
            rooms.push_back(room);
            kinds.try_emplace(site.keyOf(hub, {room, *edge}), RoomGraph::Neighbour{room, *edge});
        }
    }
    const auto holdsThem = [&](const Variant* variant) {
        Crowding crowding(site, hub, *variant, effort);
        for (const auto& kind : kinds) {
            crowding.addSeats(kind.second);
        }
        return crowding.holds(rooms.size() - 1, gap);
    };
    if (rooms.size() < 3 || std::ranges::any_of(site.puzzle().domainOf(hub), holdsThem)) {
        return {effort.isSpent() ? Standing::Undecided : Standing::Unproved};
    }
    return {Standing::Impossible, rooms};
}

} // namespace warren
