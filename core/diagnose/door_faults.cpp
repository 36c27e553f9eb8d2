#include "core/diagnose/door_faults.h"

#include "core/constraints/narrowing.h"
#include "core/diagnose/causes.h"
#include "core/diagnose/door_words.h"
#include "core/problems/minimal_subset.h"

#include <map>
#include <numeric>

namespace warren {
namespace {

bool doorsSuffice(const Kit& kit, const Floor& floor) {
    Puzzle puzzle(kit, floor);
    return !narrowDomains(puzzle);
}

class DoorFaultFinder {
public:
    explicit DoorFaultFinder(const Inquiry& inquiry)
        : inquiry_(inquiry), floor_(inquiry.floor), puzzle_(inquiry.kit, floor_), site_(puzzle_),
          isBlamed_(floor_.rooms.size()) {}

    Problems run(std::uint32_t emptied) && {
        findOversizedRooms();
        findImpassableConnections();
        for (std::uint32_t room = 0; room < floor_.rooms.size() && hasRoomForMore(); ++room) {
            checkDoorCount(room);
        }
        if (faults_.empty()) {
            faults_.push_back(conflictAround(emptied));
        }
        return std::move(faults_);
    }

private:
    using Demands = std::vector<const TypeSet*>;

    bool hasRoomForMore() const {
        constexpr std::size_t mostFaults = 12;
        return faults_.size() < mostFaults && !inquiry_.control.isCancelled();
    }

    Causes causesIn(const Part& rooms) const {
        return causesOf(inquiry_, rooms,
                        [&](const Kit& kit, const Floor& floor) { return doorsSuffice(kit, partOf(floor, rooms)); });
    }

    const TypeSet& demandOf(std::uint32_t room, RoomGraph::Neighbour link) {
        const auto [entry, isNew] = demands_.try_emplace(site_.keyOf(room, link));
        if (isNew) {
            entry->second = portTypesMeeting(inquiry_.kit, puzzle_.ruleOf(link.edge), puzzle_.endOf(link.edge, room),
                                             puzzle_.domainOf(link.room));
        }
        return entry->second;
    }

    std::size_t mostServed(std::uint32_t room, const Demands& demands) const {
        std::size_t most = 0;
        for (const Variant* variant : puzzle_.domainOf(room)) {
            most = most == demands.size() ? most : std::max(most, connectionsServed(*variant, demands));
        }
        return most;
    }

    void findOversizedRooms() {
        std::map<std::uint32_t, Part> kinds;
        for (std::uint32_t room = 0; room < floor_.rooms.size(); ++room) {
            if (puzzle_.domainOf(room).empty()) {
                kinds[puzzle_.roomDomains[room]].push_back(room);
                isBlamed_[room] = true;
            }
        }
        for (auto kind = kinds.begin(); kind != kinds.end() && hasRoomForMore(); ++kind) {
            const auto message = fmt::format("Every template that {} may take is wider or taller than floor {} may be.",
                                             listed(inquiry_.namesOf(kind->second), "or"), floor_.id);
            faults_.push_back(inquiry_.errorAbout("bounds_too_tight", message, kind->second, {}));
        }
    }

    /// Connections of one kind fail alike, so they make one problem. So do all whose corridor set is too short.
    void findImpassableConnections() {
        std::map<ProofSite::LinkKey, std::vector<std::uint32_t>> kinds;
        for (std::uint32_t edge = 0; edge < floor_.connections.size(); ++edge) {
            const auto [from, to] = puzzle_.graph.edges()[edge];
            if (!isBlamed_[from] && !isBlamed_[to]) {
                kinds[site_.keyOf(from, {to, edge})].push_back(edge);
            }
        }
        std::map<std::size_t, std::size_t> othersByFault;
        std::map<SetId, std::size_t> faultOfShortSet;
        for (const auto& [key, edges] : kinds) {
            const auto [from, to] = puzzle_.graph.edges()[edges[0]];
            if (!hasRoomForMore() || mostServed(from, {&demandOf(from, {to, edges[0]})}) > 0) {
                continue;
            }
            Problem problem = impassable(edges[0]);
            std::size_t fault = faults_.size();
            if (problem.code == "corridor_too_short") {
                fault = faultOfShortSet.try_emplace(*floor_.connections[edges[0]].corridor, fault).first->second;
            }
            const bool isNew = fault == faults_.size();
            if (isNew) {
                faults_.push_back(std::move(problem));
            }
            for (const std::uint32_t edge : edges) {
                isBlamed_[puzzle_.graph.edges()[edge].from] = isBlamed_[puzzle_.graph.edges()[edge].to] = true;
                if (!isNew || edge != edges[0]) {
                    faults_[fault].subjects.push_back(Subject::of(floor_.id, floor_.connections[edge].id));
                    ++othersByFault[fault];
                }
            }
        }
        for (const auto& [fault, others] : othersByFault) {
            faults_[fault].message += fmt::format(" The same goes for {}.", counted(others, "other connection"));
        }
    }

    Problem impassable(std::uint32_t edge) const {
        const Part rooms{puzzle_.graph.edges()[edge].from, puzzle_.graph.edges()[edge].to};
        const Causes causes = causesIn(rooms);
        const auto chief = causes.list.empty() ? std::nullopt : std::optional(causes.list[0]);
        if (chief == Cause::Distance && !causes.areAllNeeded) {
            return corridorTooShort(
                inquiry_, edge, [&](const Floor& floor) { return doorsSuffice(inquiry_.kit, partOf(floor, rooms)); });
        }
        const auto [code, reason] = reasonFor(edge, chief);
        const Connection& connection = floor_.connections[edge];
        const bool isTold = code != "doors_cannot_meet";
        return inquiry_.errorAbout(code,
                                   fmt::format("Rooms {} and {} cannot be joined: {}.{}", connection.from,
                                               connection.to, reason, causes.remedy(isTold ? chief : std::nullopt)),
                                   rooms, {edge});
    }

    /// Where the two rooms share a length, it is on walls that do not face each other, so the walls are named.
    std::string lengthsAtOdds(const Connection& link, const Domain& from, const Domain& to) const {
        const auto lengthsOf = [](const Domain& domain, std::optional<Facing> facing = {}) {
            std::set<int> lengths = amongPorts(
                domain, [&](const Port& port) { return facing && port.facing != facing ? 0 : int{port.length}; });
            lengths.erase(0);
            return lengths;
        };
        const auto overlap = [](const std::set<int>& one, const std::set<int>& other) {
            return std::ranges::any_of(one, [&](int length) { return other.contains(length); });
        };
        for (const Facing facing : allFacings) {
            const std::set<int> near = lengthsOf(from, facing);
            const std::set<int> far = lengthsOf(to, opposite(facing));
            if (overlap(lengthsOf(from), lengthsOf(to)) && !near.empty() && !far.empty() && !overlap(near, far)) {
                return fmt::format("the {} doors of {} are {} long and the {} doors of {} {}, and no other walls fit",
                                   keywordOf(facing), link.from, lengthsInWords(near), keywordOf(opposite(facing)),
                                   link.to, lengthsInWords(far));
            }
        }
        std::vector parts{lengthsOf(from) == lengthsOf(to)
                              ? fmt::format("the rooms' doors are {} long", lengthsInWords(lengthsOf(from)))
                              : fmt::format("the doors of {} are {} long, those of {} {}", link.from,
                                            lengthsInWords(lengthsOf(from)), link.to, lengthsInWords(lengthsOf(to)))};
        if (link.corridor) {
            parts.push_back(fmt::format("those of the corridors in set {} are {} long", *link.corridor,
                                        lengthsInWords(lengthsOf(inquiry_.kit.variantsOf(*link.corridor)))));
        }
        return listed(parts);
    }

    /// A code, and a clause.
    std::pair<std::string, std::string> reasonFor(std::uint32_t edge, std::optional<Cause> cause) const {
        const Connection& link = floor_.connections[edge];
        const Domain& from = puzzle_.domainOf(puzzle_.graph.edges()[edge].from);
        const Domain& to = puzzle_.domainOf(puzzle_.graph.edges()[edge].to);
        const std::string through = link.corridor ? fmt::format(" through a corridor of set {}", *link.corridor) : "";
        const auto sockets = [&](const Domain& domain) {
            const auto name = [&](const Port& port) {
                return socketInWords(socketOf(inquiry_.kit.project(), port.socket));
            };
            return listed(amongPorts(domain, name), "or");
        };
        if (cause == Cause::Lengths) {
            return {"door_lengths_differ",
                    lengthsAtOdds(link, from, to) + ". Doors that meet must have the same length"};
        }
        if (cause == Cause::Sockets && link.corridor) {
            return {"no_transition", fmt::format("no corridor in set {} joins a {} door of {} to a {} door of {}",
                                                 *link.corridor, sockets(from), link.from, sockets(to), link.to)};
        }
        if (cause == Cause::Sockets) {
            return {"sockets_differ", fmt::format("no {} door of {} fits a {} door of {} that faces it", sockets(from),
                                                  link.from, sockets(to), link.to)};
        }
        if (cause == Cause::Roles) {
            return {"door_roles_clash",
                    fmt::format("no door by which {} may be left meets a door by which {} may be entered{}", link.from,
                                link.to, through)};
        }
        if (cause == Cause::Directions && link.direction) {
            return {"direction_has_no_door",
                    fmt::format("{} must lie to the {}, but no {} door of {} meets a {} door of {}{}", link.to,
                                keywordOf(*link.direction), keywordOf(*link.direction), link.from,
                                keywordOf(opposite(*link.direction)), link.to, through)};
        }
        return {"doors_cannot_meet", fmt::format("no door of {} meets a door of {}{}", link.from, link.to, through)};
    }

    void checkDoorCount(std::uint32_t room) {
        const auto all = puzzle_.graph.neighbours(room);
        const auto demandsOf = [&](std::span<const RoomGraph::Neighbour> links) {
            Demands demands;
            for (const auto link : links) {
                demands.push_back(&demandOf(room, link));
            }
            return demands;
        };
        if (isBlamed_[room] ||
            std::ranges::any_of(all, [&](auto link) { return puzzle_.domainOf(link.room).empty(); })) {
            return;
        }
        const std::size_t served = mostServed(room, demandsOf(all));
        if (served == all.size()) {
            return;
        }
        const auto rivals = minimalSubset(std::vector(all.begin(), all.end()), [&](const auto& rest) {
            return mostServed(room, demandsOf(rest)) < rest.size();
        });
        Part star{room};
        std::vector<std::uint32_t> edges;
        for (const auto link : rivals) {
            star.push_back(link.room);
            edges.push_back(link.edge);
        }
        const std::string message =
            fmt::format("Room {} has {}, but {}.{}", floor_.rooms[room].id, counted(all.size(), "connection"),
                        shortage(room, served, star, edges), causesIn(star).remedy());
        faults_.push_back(inquiry_.errorAbout("too_few_doors", message, {room}, edges));
    }

    std::string shortage(std::uint32_t room, std::size_t served, const Part& star,
                         const std::vector<std::uint32_t>& edges) const {
        std::size_t mostDoors = 0;
        for (const Variant* variant : puzzle_.domainOf(room)) {
            const auto add = [](int sum, const Port& port) { return sum + port.capacity(); };
            const int doors = std::accumulate(variant->ports.begin(), variant->ports.end(), 0, add);
            mostDoors = std::max(mostDoors, static_cast<std::size_t>(doors));
        }
        const Room& hub = floor_.rooms[room];
        if (mostDoors == served) {
            return hub.pin
                       ? fmt::format("its pinned template {} has only {}", hub.pin->templateId, counted(served, "door"))
                       : fmt::format("no template in its set {} has more than {}", hub.set, counted(served, "door"));
        }
        const auto corridor = floor_.connections[edges[0]].corridor;
        const bool isOneSet =
            std::ranges::all_of(edges, [&](auto edge) { return floor_.connections[edge].corridor == corridor; });
        return fmt::format("at most {} of its doors can lead to {}{}", edges.size() - 1,
                           listed(inquiry_.namesOf({star.begin() + 1, star.end()})),
                           corridor && isOneSet ? fmt::format(" through a corridor of set {}", *corridor) : "");
    }

    Problem conflictAround(std::uint32_t emptied) const {
        const std::vector<std::uint32_t> hops = hopsFrom(puzzle_.graph, emptied);
        Part nearest = wholeFloor(puzzle_.graph);
        std::ranges::stable_sort(nearest, {}, [&](std::uint32_t room) { return hops[room]; });
        Effort effort(2'000'000, inquiry_.control);
        const auto fails = [&](const Part& rooms) {
            return effort.spend(2000 + 100 * rooms.size() + 4 * nearest.size()) &&
                   !doorsSuffice(inquiry_.kit, partOf(floor_, rooms));
        };
        Part rooms;
        for (std::ptrdiff_t size = 4; rooms.size() < nearest.size() && (rooms.empty() || !fails(rooms)); size *= 2) {
            rooms.assign(nearest.begin(), nearest.begin() + std::min(size, std::ssize(nearest)));
        }
        rooms = minimalSubset(rooms, fails);
        std::ranges::sort(rooms);
        const std::string message = fmt::format(
            "No choice of templates gives {} the doors that they need all at once: each door that one of them "
            "uses decides what its neighbour must offer, and the last is left without a match.{}",
            listed(inquiry_.namesOf(rooms)), causesIn(rooms).remedy());
        return inquiry_.errorAbout("doors_conflict", message, rooms, site_.edgesWithin(rooms));
    }

    const Inquiry& inquiry_;
    const Floor& floor_;
    Puzzle puzzle_;
    ProofSite site_;
    std::vector<bool> isBlamed_;
    std::map<ProofSite::LinkKey, TypeSet> demands_;
    Problems faults_;
};

} // namespace

Problems doorFaults(const Inquiry& inquiry, std::uint32_t emptied) {
    return DoorFaultFinder(inquiry).run(emptied);
}

Problem corridorTooShort(const Inquiry& inquiry, std::uint32_t edge, const std::function<bool(const Floor&)>& holds) {
    Floor trial = inquiry.floor;
    int held = 0;
    for (int tooFar = trial.minDistance; tooFar - held > 1;) {
        trial.minDistance = std::midpoint(held, tooFar);
        (holds(trial) ? held : tooFar) = trial.minDistance;
    }
    const Connection& connection = inquiry.floor.connections[edge];
    const auto numberOf = [&](const RoomId& id) { return static_cast<std::uint32_t>(*indexOf(trial.rooms, id)); };
    return inquiry.errorAbout(
        "corridor_too_short",
        fmt::format("The corridors of set {} hold rooms {} and {} at most {} apart, and the floor asks for a minimum "
                    "distance of {}. Lower the distance, or add a longer corridor.",
                    *connection.corridor, connection.from, connection.to, held, inquiry.floor.minDistance),
        {numberOf(connection.from), numberOf(connection.to)}, {edge});
}

} // namespace warren
