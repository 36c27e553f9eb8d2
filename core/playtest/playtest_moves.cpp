#include "core/play/play_wording.h"
#include "core/playtest/playtest.h"
#include "core/problems/wording.h"

#include <map>
#include <utility>

namespace warren {
namespace {

/// How many steps away a monster hears a lure.
constexpr int lureSteps = 8;

} // namespace

void addSentence(std::string& message, const std::string& sentence) {
    message += message.empty() || sentence.empty() ? sentence : ' ' + sentence;
}

MoveResult Playtest::play(PlayMove move) {
    if (isWon()) {
        return {false, "The dungeon is finished."};
    }
    MoveResult result = perform(move);
    if (game_.isLuring && result.isDone) {
        moveMonsters();
    }
    addSentence(result.message, lookAround());
    addSentence(result.message, isWon() ? "You have reached the goal." : "");
    return result;
}

MoveResult Playtest::perform(PlayMove move) {
    switch (move.kind) {
    case PlayMove::Kind::Walk:
    case PlayMove::Kind::Face:
        game_.facing = move.facing;
        return move.kind == PlayMove::Kind::Walk ? walk() : MoveResult{};
    case PlayMove::Kind::Use:
        return use();
    case PlayMove::Kind::PickUp:
        return pickUp();
    case PlayMove::Kind::Drop:
        return drop(move.item);
    case PlayMove::Kind::Stairs:
        if (const auto arrival = stairsFrom(game_.party)) {
            game_.party = *arrival;
            return {true, fmt::format("You take the stairs to {}.", dungeon().graphOf(arrival->floor).id)};
        }
        return {false, "There are no stairs here."};
    case PlayMove::Kind::Lure:
        break;
    }
    game_.isLuring = !game_.isLuring;
    return {true, game_.isLuring ? "Monsters nearby will follow you." : "The monsters stay where they are."};
}

MoveResult Playtest::act(Action action) {
    rules().apply(game_.state, action);
    const std::uint32_t gate = rules().gateOf(action);
    if (gate != none && dungeon().gates[gate].kind == DoorKind::Secret) {
        game_.foundSecrets.insert(gate);
    }
    return {true, fmt::format("You {}.", phraseOf(dungeon(), action))};
}

MoveResult Playtest::walk() {
    if (!canStep(game_.party, game_.facing)) {
        return {false, whyBlocked()};
    }
    const Position left = std::exchange(game_.party, ahead());
    std::string news = newsOfTile(left, false);
    if (const std::uint32_t gate = gateAt(game_.party); gate != none && isDisguised(gate)) {
        game_.foundSecrets.insert(gate);
        addSentence(news, "You find a secret door.");
    }
    addSentence(news, treadOn(game_.party));
    addSentence(news, newsOfTile(game_.party, true));
    return {true, news};
}

std::string Playtest::newsOfTile(Position position, bool isArriving) const {
    const std::uint32_t index = cellAt(position).fixture;
    if (index == none) {
        return {};
    }
    const PlacedFixture& fixture = dungeon().fixtures[index];
    if (isArriving && verbOf(fixture.what) == Verb::Take && isShown(index)) {
        return fmt::format("The {} lies here.", nameOf(fixture.what));
    }
    if (!fixture.isPlate(PlateMode::Hold) || fixture.gate == none || isOpen(fixture.gate, false)) {
        return {};
    }
    return fmt::format(fmt::runtime(isArriving ? "The plate sinks, and {} opens." : "The plate rises, and {} shuts."),
                       dungeon().connectionOf(fixture.gate).id);
}

std::string Playtest::whyBlocked() const {
    const std::uint32_t index = gateAt(ahead());
    if (index == none || isDisguised(index)) {
        return cellAt(ahead()).tile == Tile::Pit ? "A pit is in the way." : "";
    }
    const Gate& gate = dungeon().gates[index];
    if (isBehindOneWay(dungeon(), index, game_.facing)) {
        return "This door opens only from the other side.";
    }
    if (isOpen(index)) {
        return "The door would shut as you left the plate. Something else must weigh it down.";
    }
    return gate.key == none ? "The door is shut."
                            : fmt::format("The door is locked. It needs {}.", dungeon().items[gate.key].id);
}

std::string Playtest::treadOn(Position position) {
    const std::uint32_t index = cellAt(position).fixture;
    if (index == none) {
        return {};
    }
    const Fixture& what = dungeon().fixtures[index].what;
    if (verbOf(what) == Verb::Press && rules().allows(game_.state, {Verb::Press, index})) {
        return act({Verb::Press, index}).message;
    }
    return what.kind == FixtureKind::Trap ? "Spikes spring from a trap plate." : "";
}

MoveResult Playtest::use() {
    if (const std::uint32_t gate = gateAt(ahead()); gate != none) {
        if (!isBehindOneWay(dungeon(), gate, game_.facing) && rules().allows(game_.state, {Verb::Unlock, gate})) {
            return act({Verb::Unlock, gate});
        }
        if (!canStep(game_.party, game_.facing)) {
            return {false, whyBlocked()};
        }
    }
    const std::uint32_t index = wallFixtureAhead(1);
    if (index == none || !isShown(index)) {
        return {false, "There is nothing here to use."};
    }
    const Fixture& what = dungeon().fixtures[index].what;
    const Action action{*verbOf(what), index};
    if (rules().allows(game_.state, action)) {
        return act(action);
    }
    if (rules().isUsed(game_.state, index)) {
        return {false, fmt::format("The {} has done its work.", nameOf(what))};
    }
    return {false, what.item ? fmt::format("The socket is empty. It is shaped for one {}.", *what.item)
                             : "Nothing fits this socket."};
}

MoveResult Playtest::pickUp() {
    if (const std::uint32_t index = cellAt(game_.party).fixture; index != none) {
        const PlacedFixture& fixture = dungeon().fixtures[index];
        const Action action{fixture.isPlate(PlateMode::Hold) ? Verb::Lift : Verb::Take, index};
        if ((action.verb == Verb::Lift || verbOf(fixture.what) == Verb::Take) && rules().allows(game_.state, action)) {
            return act(action);
        }
    }
    return {false, "There is nothing here to pick up."};
}

MoveResult Playtest::drop(std::uint32_t item) {
    const std::uint32_t plate = cellAt(game_.party).fixture;
    if (plate == none || !dungeon().fixtures[plate].isPlate(PlateMode::Hold)) {
        return {false, "Items can be put down only on a hold plate."};
    }
    for (const auto& [carried, count] : inventory()) {
        if (const Action action{Verb::Drop, plate, carried};
            (item == none || item == carried) && rules().allows(game_.state, action)) {
            return act(action);
        }
    }
    return {false, rules().isUsed(game_.state, plate) ? "Something already lies on the plate."
                                                      : "The plate needs a heavy item."};
}

std::string Playtest::lookAround() {
    const std::uint32_t floor = game_.party.floor;
    const TileMap::Cell here = cellAt(game_.party);
    if (here.room != none) {
        game_.seenRooms.emplace(floor, here.room);
    }
    if (here.door != none) {
        game_.seenRooms.emplace(floor, dungeon().layout.floors[floor].doors[here.door].toRoom);
    }
    const int sight = hiddenSwitchSteps(dungeon().layout.project());
    for (int steps = 1; steps <= sight; ++steps) {
        if (const std::uint32_t fixture = wallFixtureAhead(steps); fixture != none && !isShown(fixture)) {
            game_.foundSwitches.insert(fixture);
            return fmt::format("You find a {}.", nameOf(dungeon().fixtures[fixture].what));
        }
        const std::uint32_t gate = gateAt(ahead(steps));
        if (cellAt(ahead(steps)).tile == Tile::Wall || (gate != none && (isDisguised(gate) || !isOpen(gate)))) {
            break;
        }
    }
    return {};
}

void Playtest::moveMonsters() {
    for (const std::uint32_t monster : indexesOf(monsters())) {
        const Position from = game_.monsters[monster];
        if (from.floor != game_.party.floor || gapBetween(Box::at(from.at), Box::at(game_.party.at)) > lureSteps) {
            continue;
        }
        const bool flies = dungeon().fixtures[monsters()[monster]].what.flying;
        // Each tile that it can get to, with its first step there and the number of steps.
        std::map<Position, std::pair<Position, int>> ways{{from, {from, 0}}};
        std::vector<Position> open{from};
        for (std::size_t next = 0; next < open.size() && !ways.contains(game_.party); ++next) {
            const Position here = open[next];
            const auto [first, steps] = ways.at(here);
            for (const Facing facing : allFacings) {
                const Position there{here.floor, here.at + stepTowards(facing)};
                if (steps < lureSteps && canStep(here, facing, flies) &&
                    ways.try_emplace(there, steps == 0 ? there : first, steps + 1).second) {
                    open.push_back(there);
                }
            }
        }
        const auto way = ways.find(game_.party);
        if (way != ways.end() && way->second.second > 1 && std::ranges::count(game_.monsters, way->second.first) == 0) {
            game_.monsters[monster] = way->second.first;
            if (!flies) {
                treadOn(way->second.first);
            }
        }
    }
}

} // namespace warren
