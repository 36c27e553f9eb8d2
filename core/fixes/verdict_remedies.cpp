#include "core/edit/graph_edits.h"
#include "core/edit/item_edits.h"
#include "core/fixes/remedies.h"
#include "core/play/play_wording.h"
#include "core/problems/wording.h"
#include "core/reach/maze.h"

#include <functional>

namespace warren::remedies {
namespace {

using Indexes = std::vector<std::uint32_t>;

const Dungeon& dungeonOf(const Trial& trial) {
    return *trial.outcome().dungeon;
}

bool offerEdit(Trial& trial, std::string label, EditResult result) {
    return result && trial.offer(std::move(label), std::move(*result));
}

/// The gates that the problem names, in its order, but for those that stocking locked.
Indexes culpritGates(const Trial& trial) {
    const Dungeon& dungeon = dungeonOf(trial);
    Indexes gates;
    for (const Subject& subject : trial.problem().subjects) {
        for (const std::uint32_t gate : indexesOf(dungeon.gates)) {
            if (subjectOfGate(dungeon, gate) == subject &&
                (dungeon.gates[gate].beginsOpen() || dungeon.gates[gate].kind == dungeon.connectionOf(gate).door)) {
                gates.push_back(gate);
            }
        }
    }
    return gates;
}

/// The areas that any door, open or not, leads to from where the party is stranded. Empty unless the verdict is
/// losable.
Flags areasAfterTheLoss(const Maze& maze, const Reach& reach) {
    return reach.fatal.empty()
               ? Flags{}
               : maze.reachedFrom(maze.areaOf[reach.fatal.back().region], [](const Maze::Link&) { return true; });
}

/// Of the gate's two rooms, the one that the party gets to first; none if it gets to neither.
std::optional<RoomId> roomBefore(const Trial& trial, std::uint32_t gate) {
    const Dungeon& dungeon = dungeonOf(trial);
    const std::uint32_t floor = dungeon.gates[gate].floor;
    const auto stageOf = [&](const RoomId& room) {
        const RoomGround& ground = dungeon.floors[floor].rooms[*indexOf(dungeon.graphOf(floor).rooms, room)];
        return std::ranges::min(
            std::span(trial.outcome().reach->stages).subspan(ground.firstRegion, ground.terrain->parts().size()));
    };
    const Connection& door = dungeon.connectionOf(gate);
    const RoomId& room = !door.oneWay && stageOf(door.to) < stageOf(door.from) ? door.to : door.from;
    return stageOf(room) == none ? std::nullopt : std::optional(room);
}

/// Whether the fixture opens the gate, or is an item that one of `needs` names.
bool helpsToOpen(const PlacedFixture& fixture, std::uint32_t gate, const Indexes& needs) {
    return fixture.what.kind == FixtureKind::Item ? std::ranges::count(needs, fixture.item) > 0
                                                  : fixture.gate == gate && fixture.what.effect != FixtureEffect::Lock;
}

/// The gate's key, its sockets' items, and whatever could lie on its hold plates.
Indexes itemsThatOpen(const Dungeon& dungeon, std::uint32_t gate) {
    Indexes items{dungeon.gates[gate].key};
    bool isHeld = false;
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        if (helpsToOpen(fixture, gate, {})) {
            items.push_back(fixture.item);
            isHeld = isHeld || fixture.isPlate(PlateMode::Hold);
        }
    }
    std::ranges::copy_if(indexesOf(dungeon.items), std::back_inserter(items),
                         [&](std::uint32_t item) { return isHeld && dungeon.items[item].heavy; });
    std::erase(items, none);
    return items;
}

std::string placeOf(const Dungeon& dungeon, const PlacedFixture& fixture) {
    return fmt::format("the {} in '{}'", nameOf(fixture.what), dungeon.nameOf(fixture.region));
}

/// Calls `offer(fixture, ref)` on a few of the designer's fixtures that work a culprit gate and are `wanted`.
template <class Wanted, class Offer>
void offerOnWiredFixtures(const Trial& trial, Wanted wanted, Offer offer) {
    const Dungeon& dungeon = dungeonOf(trial);
    std::vector<const PlacedFixture*> fixtures;
    for (const std::uint32_t gate : culpritGates(trial)) {
        for (const PlacedFixture& fixture : dungeon.fixtures) {
            if (fixture.gate == gate && !fixture.isStocked() && wanted(fixture)) {
                fixtures.push_back(&fixture);
            }
        }
    }
    offerSomeOf(fixtures, 1, [&](const PlacedFixture* fixture) { return offer(*fixture, *refOf(dungeon, *fixture)); });
}

/// Calls `offer(floor, connection)` on a few of the culprit gates that are `wanted`.
template <class Wanted, class Offer>
void offerOnGates(const Trial& trial, Wanted wanted, Offer offer) {
    const Dungeon& dungeon = dungeonOf(trial);
    Indexes gates = culpritGates(trial);
    std::erase_if(gates, [&](std::uint32_t gate) { return !wanted(dungeon.gates[gate]); });
    offerSomeOf(gates, 2, [&](std::uint32_t gate) {
        return offer(dungeon.graphOf(dungeon.gates[gate].floor).id, dungeon.connectionOf(gate).id);
    });
}

struct OpenerMove {
    const PlacedFixture* fixture = nullptr;
    std::uint32_t gate = none;
};

/// What a culprit gate wants, and what the party has to leave behind for a gate that lies ahead of it.
std::vector<OpenerMove> openersOutOfPlace(const Trial& trial) {
    constexpr std::size_t mostGates = 200;
    const Dungeon& dungeon = dungeonOf(trial);
    const Reach& reach = *trial.outcome().reach;
    const Maze maze(dungeon);
    const Flags ahead = areasAfterTheLoss(maze, reach);
    Indexes gates = culpritGates(trial);
    const std::size_t culprits = gates.size();
    for (const Maze::Link& link : maze.links) {
        if (!ahead.empty() && ahead[link.from] != 0 && link.gate != none && !dungeon.gates[link.gate].beginsOpen() &&
            gates.size() < mostGates && std::ranges::count(gates, link.gate) == 0) {
            gates.push_back(link.gate);
        }
    }
    std::vector<OpenerMove> moves;
    for (const std::uint32_t index : indexesOf(gates)) {
        const Indexes needs = itemsThatOpen(dungeon, gates[index]);
        for (const PlacedFixture& fixture : dungeon.fixtures) {
            if (!fixture.isStocked() && helpsToOpen(fixture, gates[index], needs) &&
                (index < culprits || ahead[maze.areaOf[fixture.region]] == 0)) {
                moves.push_back({&fixture, gates[index]});
            }
        }
    }
    std::ranges::stable_partition(moves, [&](const OpenerMove& move) {
        const std::uint32_t region = move.fixture->region;
        return ahead.empty() ? reach.stages[region] == none : ahead[maze.areaOf[region]] == 0;
    });
    return moves;
}

} // namespace

void moveOpener(Trial& trial) {
    const Dungeon& dungeon = dungeonOf(trial);
    offerSomeOf(openersOutOfPlace(trial), 2, [&](const OpenerMove& move) {
        const FloorId& floor = dungeon.graphOf(dungeon.gates[move.gate].floor).id;
        const FixtureRef ref = *refOf(dungeon, *move.fixture);
        const auto room = roomBefore(trial, move.gate);
        if (!room || (ref.floor == floor && ref.room == *room)) {
            return false;
        }
        return offerEdit(trial, fmt::format("Move {} to {}", placeOf(dungeon, *move.fixture), *room),
                         moveFixture(trial.project(), ref, floor, *room));
    });
}

void addOpener(Trial& trial) {
    const Dungeon& dungeon = dungeonOf(trial);
    offerSomeOf(culpritGates(trial), 1, [&](std::uint32_t gate) {
        const FloorId& floor = dungeon.graphOf(dungeon.gates[gate].floor).id;
        const ConnectionId& door = dungeon.connectionOf(gate).id;
        const auto room = roomBefore(trial, gate);
        if (!room || dungeon.gates[gate].beginsOpen()) {
            return false;
        }
        const Indexes needs = itemsThatOpen(dungeon, gate);
        if (needs.empty()) {
            return offerEdit(trial, fmt::format("Add a lever for {} to {}", door, *room),
                             addFixture(trial.project(), floor, *room, {.kind = FixtureKind::Switch, .door = door}));
        }
        return offerSomeOf(needs, 1, [&](std::uint32_t item) {
            const ItemId& id = dungeon.items[item].id;
            return offerEdit(trial, fmt::format("Add one {} to {}", id, *room),
                             addFixture(trial.project(), floor, *room, {.item = id}));
        });
    });
}

void latchHoldPlate(Trial& trial) {
    const auto holds = [](const PlacedFixture& fixture) { return fixture.isPlate(PlateMode::Hold); };
    offerOnWiredFixtures(trial, holds, [&](const PlacedFixture& plate, const FixtureRef& ref) {
        Fixture once = plate.what;
        once.mode = PlateMode::Once;
        return offerEdit(trial, fmt::format("Make {} a once plate", placeOf(dungeonOf(trial), plate)),
                         replaceFixture(trial.project(), ref, once));
    });
}

void removeLock(Trial& trial) {
    const auto shuts = [](const PlacedFixture& fixture) { return fixture.what.effect != FixtureEffect::Open; };
    offerOnWiredFixtures(trial, shuts, [&](const PlacedFixture& lock, const FixtureRef& ref) {
        return offerEdit(trial, "Remove " + placeOf(dungeonOf(trial), lock), removeFixture(trial.project(), ref));
    });
}

void turnOneWayRound(Trial& trial) {
    offerOnGates(trial, std::mem_fn(&Gate::oneWay), [&](const FloorId& floor, const ConnectionId& door) {
        GraphResult result = reverseConnections(trial.project(), floor, {door});
        return result && trial.offer(fmt::format("Reverse {}", door), std::move(result->project));
    });
}

void makeTwoWay(Trial& trial) {
    offerOnGates(trial, std::mem_fn(&Gate::oneWay), [&](const FloorId& floor, const ConnectionId& door) {
        Project edited = trial.project();
        forEachWithId(editFloor(edited, floor).connections, std::vector{door},
                      [](Connection& connection) { connection.oneWay = false; });
        return trial.offer(fmt::format("Make {} two-way", door), std::move(edited));
    });
}

void makeDoorPlain(Trial& trial) {
    offerOnGates(trial, std::not_fn(&Gate::beginsOpen), [&](const FloorId& floor, const ConnectionId& door) {
        Project edited = trial.project();
        setDoorKind(edited, floor, {door}, DoorKind::Plain);
        return trial.offer(fmt::format("Make {} a plain door", door), std::move(edited));
    });
}

} // namespace warren::remedies
