#include "core/steer/extra_rooms.h"

#include "core/constraints/narrowing.h"
#include "core/model/random.h"
#include "core/problems/wording.h"

#include <set>
#include <unordered_set>

namespace warren {
namespace {

bool ruleAllows(const ExtraRooms& rule, const Room& room) {
    return (rule.offStart || room.role != RoomRole::Start) && (rule.offGoal || room.role != RoomRole::Goal) &&
           (rule.offSets.empty() || std::ranges::count(rule.offSets, room.set) > 0);
}

class HostFinder {
public:
    HostFinder(const Kit& kit, const Floor& floor) : floor_(floor), puzzle_(kit, floor) { narrowDomains(puzzle_); }

    std::vector<std::uint32_t> hostsFor(const ExtraRooms& rule) {
        const Kit& kit = *puzzle_.kit;
        const TypeSet extra = portTypesMeeting(kit, LinkRule(kit, rule.corridor, std::nullopt, floor_.minDistance),
                                               End::From, kit.variantsOf(rule.set));
        std::map<std::pair<std::uint32_t, Demands>, bool> answers;
        std::vector<std::uint32_t> hosts;
        for (std::uint32_t room = 0; room < floor_.rooms.size(); ++room) {
            if (!ruleAllows(rule, floor_.rooms[room]) ||
                (rule.attachTo == AttachTo::DeadEnd && puzzle_.graph.neighbours(room).size() > 1)) {
                continue;
            }
            Demands demands = demandsOf(room);
            demands.push_back(&extra);
            const auto [entry, isNew] = answers.try_emplace({puzzle_.roomDomains[room], demands});
            if (isNew) {
                entry->second = std::ranges::any_of(puzzle_.domainOf(room), [&](const Variant* variant) {
                    return connectionsServed(*variant, demands) == demands.size();
                });
            }
            if (entry->second) {
                hosts.push_back(room);
            }
        }
        return hosts;
    }

private:
    using Demands = std::vector<const TypeSet*>;

    Demands demandsOf(std::uint32_t room) {
        Demands demands;
        for (const auto link : puzzle_.graph.neighbours(room)) {
            const End end = puzzle_.endOf(link.edge, room);
            const auto [entry, isNew] =
                demands_.try_emplace({puzzle_.edgeRules[link.edge], end, puzzle_.roomDomains[link.room]});
            if (isNew) {
                entry->second =
                    portTypesMeeting(*puzzle_.kit, puzzle_.ruleOf(link.edge), end, puzzle_.domainOf(link.room));
            }
            demands.push_back(&entry->second);
        }
        return demands;
    }

    const Floor& floor_;
    Puzzle puzzle_;
    std::map<std::tuple<std::uint32_t, End, std::uint32_t>, TypeSet> demands_;
};

class ExtraRoomAdder {
public:
    explicit ExtraRoomAdder(Floor& floor) : floor_(floor) {
        for (const Room& room : floor.rooms) {
            names_.insert(room.id.text());
        }
        for (const Connection& connection : floor.connections) {
            names_.insert(connection.id.text());
        }
    }

    void add(const ExtraRooms& rule, std::uint32_t host, int number) {
        const RoomId from = floor_.rooms[host].id;
        const RoomId id(take(rule.count > 1 ? fmt::format("{}_{}", rule.id.text(), number) : rule.id.text()));
        floor_.rooms.push_back({id, rule.set});
        floor_.connections.push_back({.id = ConnectionId(take(connectionName(from, id))),
                                      .from = from,
                                      .to = id,
                                      .corridor = rule.corridor,
                                      .door = rule.secret ? DoorKind::Secret : DoorKind::Plain});
    }

private:
    std::string take(const std::string& wanted) {
        return *names_.insert(freeName(wanted, [&](const std::string& name) { return names_.contains(name); })).first;
    }

    Floor& floor_;
    std::unordered_set<std::string> names_;
};

} // namespace

Floor withExtraRooms(const Kit& kit, Floor floor, Seed seed, int attempt) {
    const Floor before = floor;
    HostFinder finder(kit, before);
    ExtraRoomAdder adder(floor);
    std::vector<bool> isTaken(before.rooms.size());
    for (const ExtraRooms& rule : before.extraRooms) {
        const Seed stream = derivedSeed(derivedSeed(seed, "extra rooms"), rule.id.text());
        // Ranked by name, so that editing the rest of the graph seldom moves an extra room.
        std::set<std::pair<Seed, std::uint32_t>> ranked;
        for (const std::uint32_t host : finder.hostsFor(rule)) {
            if (!isTaken[host]) {
                ranked.emplace(
                    derivedSeed(derivedSeed(stream, static_cast<std::uint64_t>(attempt)), before.rooms[host].id.text()),
                    host);
            }
        }
        Random random(stream);
        int added = 0;
        for (int draw = 0; draw < rule.count && !ranked.empty(); ++draw) {
            if (random.chance(rule.chance)) {
                const std::uint32_t host = ranked.extract(ranked.begin()).value().second;
                isTaken[host] = true;
                adder.add(rule, host, ++added);
            }
        }
    }
    return floor;
}

Floor withEveryExtraRoom(Floor floor) {
    ExtraRoomAdder adder(floor);
    const auto roomCount = static_cast<std::uint32_t>(floor.rooms.size());
    for (const ExtraRooms& rule : floor.extraRooms) {
        std::set<SetId> sets;
        for (std::uint32_t room = 0; room < roomCount; ++room) {
            if (ruleAllows(rule, floor.rooms[room]) && sets.insert(floor.rooms[room].set).second) {
                adder.add(rule, room, static_cast<int>(room));
            }
        }
    }
    return floor;
}

Problems extraRoomWarnings(const Kit& kit, const Floor& floor) {
    Problems warnings;
    HostFinder finder(kit, floor);
    for (const ExtraRooms& rule : floor.extraRooms) {
        if (const auto hosts = std::ssize(finder.hostsFor(rule)); hosts < rule.count && rule.chance > 0) {
            warnings.push_back(
                {"too_few_hosts",
                 Severity::Warning,
                 fmt::format(
                     "The rule {} asks for {}, but {} that it allows {} a free door that can meet one of set {}.",
                     rule.id, counted(rule.count, "extra room"),
                     hosts == 0 ? "no room" : "only " + counted(hosts, "room"), hosts > 1 ? "have" : "has", rule.set),
                 {Subject::of(floor.id), Subject::of(rule.set)}});
        }
    }
    return warnings;
}

} // namespace warren
