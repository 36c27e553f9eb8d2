#include "core/solver/narrowing.h"

#include "core/solver/matching.h"

#include <numeric>
#include <tuple>

namespace warren {
namespace {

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
            const std::uint32_t before = std::exchange(puzzle_.roomDomains[room], narrowed(room));
            if (puzzle_.domainOf(room).empty()) {
                return room;
            }
            for (const auto neighbour : puzzle_.graph.neighbours(room)) {
                if (before != puzzle_.roomDomains[room] && !isQueued[neighbour.room]) {
                    isQueued[neighbour.room] = true;
                    queue.push_back(neighbour.room);
                }
            }
        }
        return std::nullopt;
    }

private:
    std::uint32_t demandOf(std::uint32_t room, RoomGraph::Neighbour neighbour) {
        const End end = puzzle_.endOf(neighbour.edge, room);
        const auto [entry, isNew] =
            demandNumbers_.try_emplace({puzzle_.edgeRules[neighbour.edge], end, puzzle_.roomDomains[neighbour.room]});
        if (isNew) {
            auto types =
                portTypesMeeting(*puzzle_.kit, puzzle_.ruleOf(neighbour.edge), end, puzzle_.domainOf(neighbour.room));
            entry->second = static_cast<std::uint32_t>(std::ranges::find(demands_, types) - demands_.begin());
            if (entry->second == demands_.size()) {
                demands_.push_back(std::move(types));
            }
        }
        return entry->second;
    }

    std::uint32_t narrowed(std::uint32_t room) {
        situation_.clear();
        for (const auto neighbour : puzzle_.graph.neighbours(room)) {
            situation_.push_back(demandOf(room, neighbour));
        }
        std::ranges::sort(situation_);
        situation_.push_back(puzzle_.roomDomains[room]);
        const auto [entry, isNew] = outcomes_.try_emplace(situation_, situation_.back());
        if (isNew) {
            std::vector<const std::vector<bool>*> connections;
            for (std::size_t index = 0; index + 1 < situation_.size(); ++index) {
                connections.push_back(&demands_[situation_[index]]);
            }
            Domain kept = puzzle_.domainOf(room);
            if (std::erase_if(kept, [&](const Variant* variant) {
                    return connectionsServed(*variant, connections) < connections.size();
                }) > 0) {
                entry->second = static_cast<std::uint32_t>(puzzle_.domains.size());
                puzzle_.domains.push_back(std::move(kept));
            }
        }
        return entry->second;
    }

    Puzzle& puzzle_;
    std::vector<std::vector<bool>> demands_;
    std::map<std::tuple<std::uint32_t, End, std::uint32_t>, std::uint32_t> demandNumbers_;
    /// A room's demands in order, then its domain.
    std::vector<std::uint32_t> situation_;
    std::map<std::vector<std::uint32_t>, std::uint32_t> outcomes_;
};

} // namespace

std::vector<bool> portTypesMeeting(const Kit& kit, const LinkRule& rule, End end, const Domain& neighbour) {
    std::vector<bool> seen(kit.portTypes().size());
    std::vector<const Port*> offered;
    for (const Variant* variant : neighbour) {
        for (const Port& port : variant->ports) {
            if (!seen[port.type] && rule.allows(port, other(end))) {
                seen[port.type] = true;
                offered.push_back(&port);
            }
        }
    }
    const auto arrives = [&](const Port& last) {
        return std::ranges::any_of(
            offered, [&](const Port* port) { return port->facing == opposite(last.facing) && kit.match(last, *port); });
    };
    std::vector<bool> usable(seen.size());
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

std::size_t connectionsServed(const Variant& variant, std::span<const std::vector<bool>* const> connections) {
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
