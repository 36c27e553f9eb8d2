#include "core/diagnose/never_used.h"

#include "core/constraints/narrowing.h"
#include "core/diagnose/door_words.h"
#include "core/diagnose/inquiry.h"
#include "core/problems/wording.h"

#include <set>

namespace warren {
namespace {

class UseCensus {
public:
    explicit UseCensus(const Kit& kit) : kit_(kit), uses_(kit.project().templates.size()) {
        for (const TemplateSet& set : kit.project().sets) {
            for (const std::uint32_t index : templatesOf(kit.variantsOf(set.id))) {
                uses_[index].isInSet = true;
            }
        }
    }

    void count(Floor floor) {
        bool varies = !floor.extraRooms.empty();
        for (Room& room : floor.rooms) {
            room.pin.reset();
            varies = varies || room.chance < 1;
        }
        for (Connection& connection : floor.connections) {
            connection.direction.reset();
        }
        Puzzle puzzle(kit_, floor);
        const ProofSite site(puzzle);
        std::set<ProofSite::LinkKey> counted;
        for (std::uint32_t room = 0; room < floor.rooms.size(); ++room) {
            for (const auto link : puzzle.graph.neighbours(room)) {
                if (counted.insert(site.keyOf(room, link)).second) {
                    countLink(puzzle, room, link, floor.connections[link.edge].corridor);
                }
            }
        }
        // Where rooms come and go, or the floor has errors of its own, one door is enough to count as usable.
        Puzzle narrowed(kit_, floor);
        const Puzzle& judged = varies || narrowDomains(narrowed) ? puzzle : narrowed;
        std::set<std::pair<SetId, std::uint32_t>> seen;
        for (std::uint32_t room = 0; room < floor.rooms.size(); ++room) {
            if (seen.emplace(floor.rooms[room].set, judged.roomDomains[room]).second) {
                for (const Variant* variant : kit_.variantsOf(floor.rooms[room].set)) {
                    uses_[variant->templateIndex].isOfferedAsRoom = true;
                }
                for (const Variant* variant : puzzle.domainOf(room)) {
                    uses_[variant->templateIndex].fitsBounds = true;
                }
                for (const Variant* variant : judged.domainOf(room)) {
                    uses_[variant->templateIndex].isUsable = true;
                }
            }
        }
    }

    Problems warnings() const {
        Problems warnings;
        for (std::size_t index = 0; index < uses_.size(); ++index) {
            const Use& use = uses_[index];
            const TemplateId& id = kit_.project().templates[index]->id;
            const auto warn = [&](const char* code, const std::string& predicate, TileMark mark) {
                warnings.push_back({code,
                                    Severity::Warning,
                                    fmt::format("Template {} {}", id, predicate),
                                    {Subject::of(id)},
                                    {std::move(mark)}});
            };
            if (kit_.variantsOf(index).empty() || kit_.catalogue()->shapes[index].doors.empty()) {
                continue;
            }
            // Simple doors lie on every wall without the designer having asked for each.
            const bool isSimple = kit_.project().templates[index]->doors.mode == DoorMode::Simple;
            if (!use.isInSet) {
                warn("template_in_no_set", "is in no set, so no room can take it.", {id});
            } else if (!use.isUsable && (use.isOfferedAsRoom || use.isOfferedAsCorridor)) {
                warn("template_never_used", fmt::format("can never be used: {}.", whyNeverUsed(index)),
                     doorsMarked(*kit_.catalogue(), index));
            } else if (const auto idle = idleDoors(index); !use.ports.empty() && !idle.empty() && !isSimple) {
                TileMark mark{id};
                for (const DoorRun& run : idle) {
                    std::ranges::copy(run.tiles.points(), std::back_inserter(mark.tiles));
                }
                warn("door_never_used",
                     fmt::format("has a door at ({}, {}) that can never be used: nothing beside it in any graph has a "
                                 "door to face it that is also {} long, with a socket that fits.",
                                 mark.tiles[0].x, mark.tiles[0].y, lengthsInWords({idle[0].length})),
                     mark);
            }
        }
        return warnings;
    }

private:
    struct Use {
        bool isInSet = false;
        bool isOfferedAsRoom = false;
        bool isOfferedAsCorridor = false;
        bool fitsBounds = false;
        /// As a corridor, by one door at least.
        bool meetsARoom = false;
        bool isUsable = false;
        /// The types of its ports that can meet something.
        std::set<std::uint32_t> ports;
    };

    std::string whyNeverUsed(std::size_t index) const {
        const Use& use = uses_[index];
        if (!use.isOfferedAsRoom && use.meetsARoom) {
            return "no two of its doors meet the rooms at the ends of a connection and hold them the minimum distance "
                   "apart";
        }
        if (use.isOfferedAsRoom && !use.fitsBounds) {
            return "it is wider or taller than its floor may be";
        }
        std::set<int> lengths;
        std::ranges::transform(idleDoors(index), std::inserter(lengths, lengths.end()), &DoorRun::length);
        if (lengths.empty()) {
            return "each room that draws on it needs more doors, or doors on other walls";
        }
        return fmt::format(
            "{} are {} long, and nothing beside it in any graph faces them with that length and a socket that fits",
            use.ports.empty() ? "its doors" : "doors that it needs", lengthsInWords(lengths));
    }

    void countLink(const Puzzle& puzzle, std::uint32_t room, RoomGraph::Neighbour link,
                   const std::optional<SetId>& corridors) {
        const LinkRule& rule = puzzle.ruleOf(link.edge);
        // Either end counts: a start room that is never entered may still have an entrance.
        for (const End end : {End::From, End::To}) {
            const TypeSet meets = portTypesMeeting(kit_, rule, end, puzzle.domainOf(link.room));
            for (const Variant* variant : puzzle.domainOf(room)) {
                for (const Port& port : variant->ports) {
                    if (meets[port.type]) {
                        uses_[variant->templateIndex].ports.insert(port.type);
                    }
                }
            }
        }
        if (!corridors || puzzle.endOf(link.edge, room) != End::From) {
            return;
        }
        const LinkRule direct(kit_, std::nullopt, std::nullopt, 0);
        const auto entrances = portTypesMeeting(kit_, direct, End::To, puzzle.domainOf(room));
        const auto exits = portTypesMeeting(kit_, direct, End::From, puzzle.domainOf(link.room));
        for (const Variant* corridor : kit_.variantsOf(*corridors)) {
            Use& use = uses_[corridor->templateIndex];
            use.isOfferedAsCorridor = true;
            use.meetsARoom = use.meetsARoom || std::ranges::any_of(corridor->ports, [&](const Port& port) {
                                 return entrances[port.type] || exits[port.type];
                             });
        }
        for (const Facing facing : allFacings) {
            for (const Passage& passage : rule.passages(End::From, facing)) {
                if (entrances[passage.near.type] && exits[passage.far.type]) {
                    Use& use = uses_[passage.corridor->templateIndex];
                    use.isUsable = true;
                    use.ports.insert({passage.near.type, passage.far.type});
                }
            }
        }
    }

    std::vector<DoorRun> idleDoors(std::size_t index) const {
        std::vector<DoorRun> idle;
        for (const DoorRun& run : kit_.catalogue()->shapes[index].doors) {
            const auto isThisRun = [&](std::uint32_t type) {
                const Port& port = kit_.portTypes()[type];
                return port.length == run.length && port.role == run.role &&
                       port.socket == kit_.sockets().numberOf(run.socket) &&
                       std::ranges::any_of(kit_.project().templates[index]->transforms, [&](Transform transform) {
                           return transformed(run.facing, transform) == port.facing;
                       });
            };
            if (std::ranges::none_of(uses_[index].ports, isThisRun)) {
                idle.push_back(run);
            }
        }
        return idle;
    }

    const Kit& kit_;
    std::vector<Use> uses_;
};

} // namespace

Problems neverUsedWarnings(const Kit& kit, std::vector<Floor> floors) {
    UseCensus census(kit);
    for (Floor& floor : floors) {
        census.count(std::move(floor));
    }
    return census.warnings();
}

void dropNeverUsedWarnings(Problems& problems) {
    std::erase_if(problems, [](const Problem& problem) {
        return problem.code == "template_never_used" || problem.code == "door_never_used";
    });
}

} // namespace warren
