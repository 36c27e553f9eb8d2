#include "core/constraints/narrowing.h"

#include "core/constraints/matching.h"

#include <numeric>
#include <tuple>

namespace warren {
namespace {

TypeSet typesMeeting(const Kit& kit, const LinkRule& rule, End end, const TypeSet& offered) {
    const auto arrives = [&](const Port& last) {
        return std::ranges::any_of(kit.portTypes(), [&](const Port& port) {
            return offered[port.type] && port.facing == opposite(last.facing) && kit.match(last, port) &&
                   rule.allows(port, other(end));
        });
    };
    TypeSet usable(offered.size());
    for (const Port& port : kit.portTypes()) {
        const auto leadsOn = [&](const Passage& passage) {
            return kit.match(port, passage.near) && arrives(passage.far);
        };
        usable[port.type] =
            rule.allows(port, end) &&
            (rule.isDirect() ? arrives(port) : std::ranges::any_of(rule.passages(end, port.facing), leadsOn));
    }
    return usable;
}

/// Large floors repeat a few situations, so each is worked out once and then looked up by number.
class Narrowing {
public:
    explicit Narrowing(Puzzle& puzzle) : puzzle_(puzzle) {}

    std::optional<std::uint32_t> run() {
        std::vector<std::uint32_t> queue(puzzle_.graph.roomCount());
        std::iota(queue.begin(), queue.end(), 0U);
        std::vector<bool> isQueued(queue.size(), true);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::uint32_t room = queue[next];
            isQueued[room] = false;
            const Result& result = resultFor(room);
            puzzle_.roomDomains[room] = result.domain;
            if (puzzle_.domainOf(room).empty()) {
                return room;
            }
            for (const auto neighbour : puzzle_.graph.neighbours(room)) {
                const std::uint32_t offer = result.offers.at(demandOf(room, neighbour.edge));
                std::uint32_t& types =
                    puzzle_.edgeTypes[neighbour.edge][static_cast<std::size_t>(puzzle_.endOf(neighbour.edge, room))];
                if (std::exchange(types, offer) != offer && !isQueued[neighbour.room]) {
                    isQueued[neighbour.room] = true;
                    queue.push_back(neighbour.room);
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Result {
        std::uint32_t domain = 0;
        /// For each demand, the part of it that the room can spare.
        std::map<std::uint32_t, std::uint32_t> offers;
    };

    std::uint32_t numberOf(const TypeSet& types) {
        const auto number =
            static_cast<std::uint32_t>(std::ranges::find(puzzle_.typeSets, types) - puzzle_.typeSets.begin());
        if (number == puzzle_.typeSets.size()) {
            puzzle_.typeSets.push_back(types);
        }
        return number;
    }

    /// The port types that reach what the other end offers.
    std::uint32_t demandOf(std::uint32_t room, std::uint32_t edge) {
        const End end = puzzle_.endOf(edge, room);
        const auto [entry, isNew] = demands_.try_emplace(
            {puzzle_.edgeRules[edge], end, puzzle_.edgeTypes[edge][static_cast<std::size_t>(other(end))]});
        if (isNew) {
            entry->second =
                numberOf(typesMeeting(*puzzle_.kit, puzzle_.ruleOf(edge), end, puzzle_.typesOf(edge, other(end))));
        }
        return entry->second;
    }

    const Result& resultFor(std::uint32_t room) {
        situation_.clear();
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            situation_.push_back(demandOf(room, neighbour.edge));
        }
        std::ranges::sort(situation_);
        situation_.push_back(puzzle_.roomDomains[room]);
        const auto [entry, isNew] = results_.try_emplace(situation_, Result{situation_.back()});
        situation_.pop_back();
        if (isNew) {
            Domain kept = puzzle_.domainOf(room);
            const auto connections = demandedTypes();
            if (std::erase_if(kept, [&](const Variant* variant) {
                    return connectionsServed(*variant, connections) < connections.size();
                }) > 0) {
                entry->second.domain = static_cast<std::uint32_t>(puzzle_.domains.size());
                puzzle_.domains.push_back(kept);
            }
            for (std::size_t index = 0; index < situation_.size(); ++index) {
                if (!entry->second.offers.contains(situation_[index])) {
                    entry->second.offers[situation_[index]] = numberOf(typesSpared(kept, index));
                }
            }
        }
        return entry->second;
    }

    std::vector<const TypeSet*> demandedTypes() const {
        std::vector<const TypeSet*> connections;
        connections.reserve(situation_.size());
        for (const std::uint32_t demand : situation_) {
            connections.push_back(&puzzle_.typeSets[demand]);
        }
        return connections;
    }

    TypeSet typesSpared(const Domain& domain, std::size_t connection) const {
        std::vector<const TypeSet*> connections = demandedTypes();
        const TypeSet& demand = *connections[connection];
        TypeSet spared(demand.size());
        TypeSet only(demand.size());
        connections[connection] = &only;
        for (const Variant* variant : domain) {
            for (const Port& port : variant->ports) {
                if (demand[port.type] && !spared[port.type]) {
                    only[port.type] = true;
                    spared[port.type] = connectionsServed(*variant, connections) == connections.size();
                    only[port.type] = false;
                }
            }
        }
        return spared;
    }

    Puzzle& puzzle_;
    std::map<std::tuple<std::uint32_t, End, std::uint32_t>, std::uint32_t> demands_;
    /// A room's demands in order; as a key, its domain follows.
    std::vector<std::uint32_t> situation_;
    std::map<std::vector<std::uint32_t>, Result> results_;
};

} // namespace

TypeSet portTypesMeeting(const Kit& kit, const LinkRule& rule, End end, const Domain& neighbour) {
    TypeSet offered(kit.portTypes().size());
    for (const Variant* variant : neighbour) {
        for (const Port& port : variant->ports) {
            offered[port.type] = true;
        }
    }
    return typesMeeting(kit, rule, end, offered);
}

std::size_t connectionsServed(const Variant& variant, std::span<const TypeSet* const> connections) {
    std::vector<std::uint32_t> doorTypes;
    for (const Port& port : variant.ports) {
        doorTypes.insert(doorTypes.end(), std::min(static_cast<std::size_t>(port.capacity()), connections.size()),
                         port.type);
    }
    Matching matching(doorTypes.size());
    std::size_t served = 0;
    for (std::size_t connection = 0; connection < connections.size(); ++connection) {
        served += matching.add(connection, [&](std::size_t taker,
                                               std::size_t door) { return (*connections[taker])[doorTypes[door]]; })
                      ? 1
                      : 0;
    }
    return served;
}

std::optional<std::uint32_t> narrowDomains(Puzzle& puzzle) {
    return Narrowing(puzzle).run();
}

} // namespace warren
