#pragma once

#include "core/play/buckets.h"
#include "core/reach/reach.h"

namespace warren {

/// A flag for each area, gate or item.
using Flags = std::vector<std::uint8_t>;

/// For each region, its area. An area is all the regions that doors which are always open, both ways, join.
std::vector<std::uint32_t> areasOf(const Dungeon& dungeon);

/// A playable dungeon boiled down to its areas and to the actions that matter.
struct Maze {
    /// A crossing between areas. None leaves the goal.
    struct Link {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint32_t gate = none;
        /// The once plate that it steps on, which must be pressed first.
        std::uint32_t plate = none;
        std::uint32_t toRegion = 0;
        /// A one-way door from behind which the party may be unable to walk back.
        bool strands = false;
    };

    /// An action that the party may take in an area.
    struct Option {
        RouteStep step;
        std::uint32_t area = 0;
        std::uint32_t gate = none;
        /// The item that it needs, or that it takes.
        std::uint32_t item = none;
        /// A gate that must be open, to step on a plate from the far side of a door.
        std::uint32_t through = none;
        FixtureEffect effect = FixtureEffect::Open;
        bool spends = false;
        /// It may be the end of walking back: a lock, or spending an item that could hold a plate.
        bool isHazard = false;
    };

    explicit Maze(const Dungeon& source);

    bool isOpen(const PlayState& state, const Link& link) const {
        return (link.gate == none || rules.isOpen(state, link.gate)) &&
               (link.plate == none || rules.isUsed(state, link.plate));
    }
    bool allows(const PlayState& state, const Option& option) const {
        return rules.allows(state, option.step.action) &&
               (option.through == none || rules.isOpen(state, option.through));
    }
    bool isOneWay(const Link& link) const { return link.gate != none && dungeon.gates[link.gate].oneWay; }
    /// It is open, and no play from here on can shut it.
    bool staysOpen(const PlayState& state, const Link& link) const;
    /// It may be open at one time and shut at a later one.
    bool mayShut(const PlayState& state, const Link& link) const;
    bool canHoldAPlate(std::uint32_t item) const { return hasHoldPlates && dungeon.items[item].heavy; }

    /// Adds to `areas`, whose entries must be marked, each unmarked area that links which `pass` lead to.
    template <class Pass>
    void spread(std::vector<std::uint32_t>& areas, Flags& marked, Pass pass, bool backwards = false) const {
        for (std::size_t next = 0; next < areas.size(); ++next) {
            for (const std::uint32_t index : (backwards ? linksTo : linksFrom)[areas[next]]) {
                const Link& link = links[index];
                if (const std::uint32_t end = backwards ? link.from : link.to; marked[end] == 0 && pass(link)) {
                    marked[end] = 1;
                    areas.push_back(end);
                }
            }
        }
    }
    template <class Pass>
    Flags reachedFrom(std::uint32_t area, Pass pass, bool backwards = false) const {
        Flags marked(areaCount);
        std::vector<std::uint32_t> areas{area};
        areas.reserve(areaCount);
        marked[area] = 1;
        spread(areas, marked, pass, backwards);
        return marked;
    }
    /// Whether links that `pass` lead from one area to the other.
    template <class Pass>
    bool leads(std::uint32_t from, std::uint32_t to, Pass pass) const {
        bool found = from == to;
        reachedFrom(from, [&](const Link& link) {
            const bool goesOn = !found && pass(link);
            found = found || (goesOn && link.to == to);
            return goesOn;
        });
        return found;
    }

    const Dungeon& dungeon;
    Rules rules;
    std::vector<std::uint32_t> areaOf;
    std::uint32_t areaCount = 0;
    std::uint32_t start = 0;
    std::uint32_t goal = 0;
    std::vector<Link> links;
    Buckets linksFrom;
    Buckets linksTo;
    std::vector<Option> options;
    Buckets optionsAt;
    /// The sockets and key doors that want each item, each once.
    std::vector<std::vector<Action>> demands;
    /// For each gate: a lock or a toggle works it; a hold plate does; some other fixture opens it.
    Flags isShuttable;
    Flags isHeld;
    Flags hasOpener;
    bool hasHoldPlates = false;
    /// Without a stranding link or a hazard, the party can always walk back to anywhere that it has been.
    bool hasHazards = false;
};

/// For each area, the round in which it opens if each item once found served every door; `none` if it never does.
std::vector<std::uint32_t> hopefulStages(const Maze& maze);

} // namespace warren
