#include "core/reach/maze.h"

#include <boost/dynamic_bitset.hpp>
#include <boost/pending/disjoint_sets.hpp>

namespace warren {
namespace {

Flags shuttableGates(const Dungeon& dungeon) {
    Flags flags(dungeon.gates.size());
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        if (fixture.gate != none && hangsOnAWall(fixture.what.kind) && fixture.what.effect != FixtureEffect::Open) {
            flags[fixture.gate] = 1;
        }
    }
    return flags;
}

void addOption(Maze& maze, Action action, std::uint32_t region, std::uint32_t through = none) {
    Maze::Option option{
        {action, region}, maze.areaOf[region], maze.rules.gateOf(action), maze.rules.needOf(action), through};
    if (action.verb == Verb::Take) {
        option.item = maze.dungeon.fixtures[action.target].item;
    } else if (action.verb == Verb::Pull || action.verb == Verb::Fit) {
        option.effect = maze.dungeon.fixtures[action.target].what.effect;
    }
    option.spends = maze.rules.spends(action);
    option.isHazard = (option.effect == FixtureEffect::Lock && option.gate != none) ||
                      (option.spends && maze.canHoldAPlate(option.item));
    maze.hasHazards = maze.hasHazards || option.isHazard;
    maze.options.push_back(option);
}

void noteWiring(Maze& maze) {
    const Dungeon& dungeon = maze.dungeon;
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        const PlacedFixture& fixture = dungeon.fixtures[index];
        const bool holds = fixture.isPlate(PlateMode::Hold);
        maze.hasHoldPlates = maze.hasHoldPlates || holds;
        if (fixture.gate != none && (holds || fixture.what.effect != FixtureEffect::Lock)) {
            (holds ? maze.isHeld : maze.hasOpener)[fixture.gate] = 1;
        }
        if (fixture.what.kind == FixtureKind::ItemSocket && fixture.item != none) {
            maze.demands[fixture.item].push_back({Verb::Fit, index});
        }
    }
    for (const std::uint32_t gate : indexesOf(dungeon.gates)) {
        if (dungeon.gates[gate].key != none) {
            maze.demands[dungeon.gates[gate].key].push_back({Verb::Unlock, gate});
        }
    }
}

void addFixtureOptions(Maze& maze, std::uint32_t index) {
    const Dungeon& dungeon = maze.dungeon;
    const PlacedFixture& fixture = dungeon.fixtures[index];
    if (fixture.isPlate(PlateMode::Hold)) {
        addOption(maze, {Verb::Lift, index}, fixture.region);
        for (const std::uint32_t item : indexesOf(dungeon.items)) {
            if (dungeon.items[item].heavy) {
                addOption(maze, {Verb::Drop, index, item}, fixture.region);
            }
        }
    } else if (namesAnItem(fixture.what.kind) ? fixture.item != none : fixture.gate != none) {
        if (dungeon.regions[fixture.region].plate == none) {
            addOption(maze, {*verbOf(fixture.what), index}, fixture.region);
        }
    }
}

void addLink(Maze& maze, const Crossing& crossing) {
    const Maze::Link link{maze.areaOf[crossing.from], maze.areaOf[crossing.to], crossing.gate,
                          maze.dungeon.regions[crossing.to].plate, crossing.to};
    if (link.from == maze.goal) {
        return;
    }
    if (link.gate != none && maze.dungeon.gates[link.gate].key != none) {
        addOption(maze, {Verb::Unlock, link.gate}, crossing.from);
    }
    if (link.plate != none) {
        addOption(maze, {Verb::Press, link.plate}, crossing.from, link.gate);
    }
    if (link.from != link.to) {
        maze.links.push_back(link);
    }
}

/// For each area, the links that the party has surely used by the time that it stands there.
std::vector<boost::dynamic_bitset<>> linksBehind(const Maze& maze) {
    std::vector<boost::dynamic_bitset<>> behind(maze.areaCount);
    behind[maze.start].resize(maze.links.size());
    std::vector<std::uint32_t> changed{maze.start};
    for (std::size_t next = 0; next < changed.size(); ++next) {
        for (const std::uint32_t index : maze.linksFrom[changed[next]]) {
            const Maze::Link& link = maze.links[index];
            boost::dynamic_bitset<> used = behind[link.from];
            used.set(index);
            if (!behind[link.to].empty()) {
                used &= behind[link.to];
            }
            if (used != behind[link.to]) {
                behind[link.to] = std::move(used);
                changed.push_back(link.to);
            }
        }
    }
    return behind;
}

/// A one-way door is only a short cut if the party can surely walk round to it again.
void findStrandingLinks(Maze& maze) {
    const PlayState start = maze.rules.start();
    std::vector<boost::dynamic_bitset<>> behind;
    for (Maze::Link& link : maze.links) {
        if (!maze.isOneWay(link) || link.to == maze.goal) {
            continue;
        }
        if (behind.empty()) {
            behind = linksBehind(maze);
        }
        const boost::dynamic_bitset<>& used = behind[link.from];
        link.strands =
            !used.empty() &&
            (maze.mayShut(start, link) || !maze.leads(link.to, link.from, [&](const Maze::Link& other) {
                return !maze.mayShut(start, other) &&
                       (maze.isOpen(start, other) || used[static_cast<std::size_t>(&other - maze.links.data())]);
            }));
        maze.hasHazards = maze.hasHazards || link.strands;
    }
}

} // namespace

std::vector<std::uint32_t> areasOf(const Dungeon& dungeon) {
    const Flags isShuttable = shuttableGates(dungeon);
    const auto isOrdinary = [&](std::uint32_t region) {
        return !dungeon.isGoal(region) && dungeon.regions[region].plate == none;
    };
    boost::disjoint_sets_with_storage<> sets(dungeon.regions.size());
    for (const auto [from, to, gate] : dungeon.crossings) {
        const bool isFree =
            gate == none || (dungeon.gates[gate].beginsOpen() && !dungeon.gates[gate].oneWay && isShuttable[gate] == 0);
        if (from < to && isFree && isOrdinary(from) && isOrdinary(to)) {
            sets.union_set(from, to);
        }
    }
    std::vector<std::uint32_t> areas(dungeon.regions.size(), none);
    std::uint32_t count = 0;
    for (const std::uint32_t region : indexesOf(areas)) {
        std::uint32_t& area = areas[dungeon.isGoal(region) ? dungeon.floors.back().rooms[dungeon.goalRoom].firstRegion
                                                           : sets.find_set(region)];
        area = area == none ? count++ : area;
        areas[region] = area;
    }
    return areas;
}

Maze::Maze(const Dungeon& source)
    : dungeon(source), rules(source), areaOf(areasOf(source)), areaCount(std::ranges::max(areaOf) + 1),
      start(areaOf[source.floors.front().entry->region]),
      goal(areaOf[source.floors.back().rooms[source.goalRoom].firstRegion]), demands(source.items.size()),
      isShuttable(shuttableGates(source)), isHeld(source.gates.size()), hasOpener(source.gates.size()) {
    noteWiring(*this);
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        if (!dungeon.isGoal(dungeon.fixtures[index].region)) {
            addFixtureOptions(*this, index);
        }
    }
    for (const Crossing& crossing : dungeon.crossings) {
        addLink(*this, crossing);
    }
    linksFrom = Buckets(areaCount, links, [](const Link& link) { return link.from; });
    linksTo = Buckets(areaCount, links, [](const Link& link) { return link.to; });
    optionsAt = Buckets(areaCount, options, [](const Option& option) { return option.area; });
    findStrandingLinks(*this);
}

bool Maze::mayShut(const PlayState& state, const Link& link) const {
    if (link.gate == none) {
        return false;
    }
    const Latch latch = rules.latchOf(state, link.gate);
    return latch != Latch::OpenForGood &&
           (isShuttable[link.gate] != 0 || (isHeld[link.gate] != 0 && latch == Latch::Shut));
}

bool Maze::staysOpen(const PlayState& state, const Link& link) const {
    return isOpen(state, link) && !mayShut(state, link);
}

std::vector<std::uint32_t> hopefulStages(const Maze& maze) {
    std::vector<std::uint32_t> stages(maze.areaCount, none);
    Flags isFound(maze.dungeon.items.size());
    Flags isOpened(maze.dungeon.gates.size());
    Flags marked(maze.areaCount);
    std::vector<std::uint32_t> areas{maze.start};
    marked[maze.start] = 1;
    for (std::uint32_t stage = 0, known = 0;; ++stage) {
        maze.spread(areas, marked, [&](const Maze::Link& link) {
            return link.gate == none || isOpened[link.gate] != 0 || maze.dungeon.gates[link.gate].beginsOpen();
        });
        if (known == areas.size()) {
            return stages;
        }
        for (; known < areas.size(); ++known) {
            stages[areas[known]] = stage;
            for (const std::uint32_t index : maze.optionsAt[areas[known]]) {
                if (maze.options[index].step.action.verb == Verb::Take) {
                    isFound[maze.options[index].item] = 1;
                }
            }
        }
        for (const Maze::Option& option : maze.options) {
            const bool opens =
                option.gate != none && option.effect != FixtureEffect::Lock && option.step.action.verb != Verb::Lift;
            if (opens && marked[option.area] != 0 && (option.item == none || isFound[option.item] != 0)) {
                isOpened[option.gate] = 1;
            }
        }
    }
}

} // namespace warren
