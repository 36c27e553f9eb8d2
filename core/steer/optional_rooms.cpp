#include "core/steer/optional_rooms.h"

#include "core/model/id_index.h"
#include "core/model/random.h"
#include "core/problems/wording.h"

#include <set>

namespace warren {

/// One seed's floor while rooms are dropped from it, one at a time.
class OptionalRooms::Thinning {
public:
    enum class Fate : std::uint8_t { Dropped, Bypassed, Needed, InTheWay };

    explicit Thinning(const OptionalRooms& source)
        : source_(source), ends_(source.graph_.edges()), links_(source.graph_.roomCount()), isGone_(links_.size()),
          isCut_(ends_.size()), marks_(links_.size()) {
        for (std::uint32_t edge = 0; edge < ends_.size(); ++edge) {
            links_[ends_[edge].from].push_back(edge);
            links_[ends_[edge].to].push_back(edge);
        }
    }

    /// Changes nothing unless the room goes.
    Fate drop(std::uint32_t room, bool mayBypass) {
        if (isGone_[room]) {
            return Fate::Dropped;
        }
        const Rooms going = branchOf(room);
        if (isNeeded({room}, going)) {
            return Fate::Needed;
        }
        std::vector<std::uint32_t> staying;
        std::ranges::copy_if(links_[room], std::back_inserter(staying),
                             [&](std::uint32_t edge) { return !going.contains(across(edge, room)); });
        const auto bypass = bypassOf(room, staying);
        if (!bypass || (!bypass->edges.empty() && !mayBypass)) {
            return Fate::InTheWay;
        }
        for (const std::uint32_t edge : bypass->edges) {
            (ends_[edge].from == room ? ends_[edge].from : ends_[edge].to) = bypass->hub;
            std::erase(links_[room], edge);
            links_[bypass->hub].push_back(edge);
        }
        for (const std::uint32_t gone : going) {
            isGone_[gone] = true;
            for (const std::uint32_t edge : std::exchange(links_[gone], {})) {
                isCut_[edge] = true;
                std::erase(links_[across(edge, gone)], edge);
            }
        }
        return bypass->edges.empty() ? Fate::Dropped : Fate::Bypassed;
    }

    Floor floor() const {
        Floor floor = source_.floor_;
        std::set<ConnectionId> cut;
        for (std::uint32_t edge = 0; edge < ends_.size(); ++edge) {
            floor.connections[edge].from = floor.rooms[ends_[edge].from].id;
            floor.connections[edge].to = floor.rooms[ends_[edge].to].id;
            if (isCut_[edge]) {
                cut.insert(floor.connections[edge].id);
            }
        }
        std::erase_if(floor.connections, [&](const Connection& connection) { return cut.contains(connection.id); });
        std::vector<Room> rooms = std::exchange(floor.rooms, {});
        for (std::uint32_t room = 0; room < rooms.size(); ++room) {
            if (!isGone_[room]) {
                std::erase_if(rooms[room].fixtures,
                              [&](const Fixture& each) { return each.door && cut.contains(*each.door); });
                floor.rooms.push_back(std::move(rooms[room]));
            }
        }
        return floor;
    }

private:
    using Rooms = std::set<std::uint32_t>;
    /// Connections that lead to `hub` in place of the dropped room.
    struct Bypass {
        std::uint32_t hub = 0;
        std::vector<std::uint32_t> edges;
    };

    std::uint32_t across(std::uint32_t edge, std::uint32_t room) const {
        return ends_[edge].from == room ? ends_[edge].to : ends_[edge].from;
    }

    /// Marks what can be reached from `start` without entering `avoided` or a room with this mark, until one
    /// `isEnough`.
    template <class IsEnough>
    std::vector<std::uint32_t> walk(std::uint32_t start, std::uint32_t avoided, bool passesGates, IsEnough isEnough) {
        std::vector<std::uint32_t> reached{start};
        marks_[start] = marks_[avoided] = mark_;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            if (isEnough(reached[next])) {
                reached.resize(next + 1);
                break;
            }
            for (const std::uint32_t edge : links_[reached[next]]) {
                const std::uint32_t room = across(edge, reached[next]);
                if ((passesGates || !source_.isGated_[edge]) && std::exchange(marks_[room], mark_) != mark_) {
                    reached.push_back(room);
                }
            }
        }
        return reached;
    }

    /// The room and what hangs only from it, but for parts that hold something which the rest needs.
    Rooms branchOf(std::uint32_t room) {
        Rooms going{room};
        for (const std::uint32_t edge : links_[room]) {
            if (links_[room].size() == 1 || going.contains(across(edge, room))) {
                continue;
            }
            ++mark_;
            const auto isAnchor = [&](std::uint32_t each) { return static_cast<bool>(source_.isAnchor_[each]); };
            const std::vector<std::uint32_t> part = walk(across(edge, room), room, true, isAnchor);
            if (!isAnchor(part.back())) {
                Rooms withPart = going;
                withPart.insert(part.begin(), part.end());
                going = isNeeded(part, withPart) ? going : withPart;
            }
        }
        return going;
    }

    bool isNeeded(const std::vector<std::uint32_t>& rooms, const Rooms& going) const {
        const auto roomStays = [&](std::uint32_t room) {
            return room == elsewhere || (!isGone_[room] && !going.contains(room));
        };
        // A gate between the dropped room and two that stay may live on in a bypass.
        const auto linksOut = [&](std::uint32_t room) {
            return std::ranges::count_if(links_[room], [&](auto edge) { return roomStays(across(edge, room)); });
        };
        const auto edgeStays = [&](std::uint32_t edge) {
            const auto [from, to] = ends_[edge];
            return !isCut_[edge] && (roomStays(from) || roomStays(to)) && (roomStays(from) || linksOut(from) > 1) &&
                   (roomStays(to) || linksOut(to) > 1);
        };
        return std::ranges::any_of(rooms, [&](std::uint32_t room) {
            const Purposes& purposes = source_.purposes_[room];
            return std::ranges::any_of(purposes.rooms, roomStays) || std::ranges::any_of(purposes.edges, edgeStays);
        });
    }

    /// Merges the room into a neighbour to which it is open, which keeps the graph flat and every gate where it was.
    /// Neighbours that can walk freely to that one anyway need no new connection, so a loop simply opens.
    std::optional<Bypass> bypassOf(std::uint32_t room, std::vector<std::uint32_t> edges) {
        if (edges.size() < 2) {
            return Bypass{};
        }
        std::ranges::stable_sort(edges, {}, [&](std::uint32_t edge) {
            return std::tuple(static_cast<bool>(source_.isGated_[edge]),
                              source_.floor_.connections[edge].door == DoorKind::Secret, ends_[edge].from == room);
        });
        Bypass bypass{across(edges[0], room)};
        Rooms unmet;
        for (const std::uint32_t edge : edges) {
            unmet.insert(across(edge, room));
        }
        ++mark_;
        const auto meetFrom = [&](std::uint32_t start) {
            walk(start, room, false, [&](std::uint32_t each) { return unmet.erase(each) > 0 && unmet.empty(); });
        };
        meetFrom(bypass.hub);
        for (const std::uint32_t edge : edges) {
            const std::uint32_t far = across(edge, room);
            if (!unmet.contains(far)) {
                continue;
            }
            const auto isTwice = [&](std::uint32_t other) { return across(other, far) == bypass.hub; };
            if (source_.isGated_[edges[0]] || std::ranges::any_of(links_[far], isTwice)) {
                return std::nullopt;
            }
            bypass.edges.push_back(edge);
            if (!source_.isGated_[edge]) {
                meetFrom(far);
            }
        }
        return bypass;
    }

    const OptionalRooms& source_;
    std::vector<RoomGraph::Edge> ends_;
    std::vector<std::vector<std::uint32_t>> links_;
    std::vector<bool> isGone_;
    std::vector<bool> isCut_;
    std::vector<std::uint32_t> marks_;
    std::uint32_t mark_ = 0;
};

OptionalRooms::OptionalRooms(const Project& project, std::size_t floorIndex)
    : floor_(*project.floors[floorIndex]), graph_(floor_), purposes_(floor_.rooms.size()) {
    for (const Connection& connection : floor_.connections) {
        isGated_.push_back(connection.oneWay || connection.door == DoorKind::Key || connection.door == DoorKind::Shut);
    }
    const IdIndex<ConnectionId> connections(floor_.connections);
    for (std::size_t room = 0; room < floor_.rooms.size(); ++room) {
        isAnchor_.push_back(floor_.rooms[room].role != RoomRole::None);
        for (const Fixture& fixture : floor_.rooms[room].fixtures) {
            if (const auto edge = fixture.door ? connections.find(*fixture.door) : std::nullopt) {
                isGated_[*edge] = true;
                purposes_[room].edges.push_back(static_cast<std::uint32_t>(*edge));
            }
        }
    }
    if (std::ranges::count(floor_.rooms, RoomRole::Start, &Room::role) == 0) {
        const auto surest = std::ranges::max_element(floor_.rooms, {}, &Room::chance);
        isAnchor_[static_cast<std::size_t>(surest - floor_.rooms.begin())] = true;
    }
    noteUsesOfItems(project);
}

void OptionalRooms::noteUsesOfItems(const Project& project) {
    std::map<ItemId, Purposes> uses;
    std::vector<std::uint32_t> holdPlates;
    for (const auto& floor : project.floors) {
        const bool isHere = floor->id == floor_.id;
        for (std::uint32_t edge = 0; edge < floor->connections.size(); ++edge) {
            if (const Connection& door = floor->connections[edge]; door.door == DoorKind::Key && door.key) {
                (isHere ? uses[*door.key].edges : uses[*door.key].rooms).push_back(isHere ? edge : elsewhere);
            }
        }
        for (std::uint32_t room = 0; room < floor->rooms.size(); ++room) {
            for (const Fixture& fixture : floor->rooms[room].fixtures) {
                if (fixture.kind == FixtureKind::ItemSocket && fixture.item) {
                    uses[*fixture.item].rooms.push_back(isHere ? room : elsewhere);
                } else if (fixture.kind == FixtureKind::Plate && fixture.mode == PlateMode::Hold) {
                    holdPlates.push_back(isHere ? room : elsewhere);
                }
            }
        }
    }
    for (const Item& item : project.items) {
        if (item.heavy) {
            std::ranges::copy(holdPlates, std::back_inserter(uses[item.id].rooms));
        }
    }
    for (std::size_t room = 0; room < floor_.rooms.size(); ++room) {
        for (const Fixture& fixture : floor_.rooms[room].fixtures) {
            if (fixture.kind == FixtureKind::Item && fixture.item) {
                std::ranges::copy(uses[*fixture.item].rooms, std::back_inserter(purposes_[room].rooms));
                std::ranges::copy(uses[*fixture.item].edges, std::back_inserter(purposes_[room].edges));
            }
        }
    }
}

bool OptionalRooms::areOn(const Floor& floor) {
    return std::ranges::any_of(floor.rooms, [](const Room& room) { return room.chance < 1; });
}

OptionalRooms::Thinned OptionalRooms::thinned(Seed seed, bool mayBypass) const {
    Thinning thinning(*this);
    std::vector<RoomId> bypassed;
    const Seed stream = derivedSeed(seed, "optional rooms");
    for (std::uint32_t room = 0; room < floor_.rooms.size(); ++room) {
        // By name, so that editing the rest of the graph does not change whether a seed has this room.
        const Room& drawn = floor_.rooms[room];
        if (isOptional(room) && !Random(derivedSeed(stream, drawn.id.text())).chance(drawn.chance) &&
            thinning.drop(room, mayBypass) == Thinning::Fate::Bypassed) {
            bypassed.push_back(drawn.id);
        }
    }
    return {thinning.floor(), std::move(bypassed)};
}

std::vector<std::uint32_t> OptionalRooms::permanentRooms() const {
    std::vector<bool> isPermanent = isAnchor_;
    std::vector<std::uint32_t> rooms;
    for (std::uint32_t room = 0; room < isAnchor_.size(); ++room) {
        if (isAnchor_[room]) {
            rooms.push_back(room);
        }
    }
    for (std::size_t next = 0; next < rooms.size(); ++next) {
        for (const auto link : graph_.neighbours(rooms[next])) {
            if (!isOptional(link.room) && !isPermanent[link.room]) {
                isPermanent[link.room] = true;
                rooms.push_back(link.room);
            }
        }
    }
    std::ranges::sort(rooms);
    return rooms;
}

Problems OptionalRooms::warnings() const {
    Problems warnings;
    // A trial takes as long as the floor is large, and only what a room holds or a gate close by can keep it.
    std::vector<bool> hasGate(floor_.rooms.size());
    for (std::size_t edge = 0; edge < isGated_.size(); ++edge) {
        if (isGated_[edge]) {
            hasGate[graph_.edges()[edge].from] = hasGate[graph_.edges()[edge].to] = true;
        }
    }
    const auto mayHaveToStay = [&](std::uint32_t room) {
        const auto links = graph_.neighbours(room);
        return !purposes_[room].rooms.empty() || !purposes_[room].edges.empty() ||
               (links.size() > 1 && std::ranges::any_of(links, [&](auto link) -> bool { return hasGate[link.room]; }));
    };
    const Thinning whole(*this);
    std::optional<Thinning> trial;
    for (std::uint32_t room = 0; room < floor_.rooms.size(); ++room) {
        const Room& drawn = floor_.rooms[room];
        std::string reason;
        if (drawn.chance < 1 && isAnchor_[room]) {
            reason = drawn.role == RoomRole::None ? "every room is optional, and one must stay"
                                                  : fmt::format("it is the {}", keywordOf(drawn.role));
        } else if (drawn.chance < 1 && mayHaveToStay(room)) {
            const Thinning::Fate fate = trial.emplace(whole).drop(room, true);
            reason = fate == Thinning::Fate::Needed ? "it holds an item or a switch that the rest of the dungeon needs"
                     : fate == Thinning::Fate::InTheWay ? "the rooms on either side cannot be joined without losing a "
                                                          "locked or one-way door"
                                                        : "";
        }
        if (!reason.empty()) {
            warnings.push_back({"chance_not_honoured",
                                Severity::Warning,
                                fmt::format("Room {} stays in spite of its chance: {}.", drawn.id, reason),
                                {Subject::of(floor_.id, drawn.id)}});
        }
    }
    return warnings;
}

} // namespace warren
