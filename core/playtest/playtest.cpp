#include "core/playtest/playtest.h"

namespace warren {

int hiddenSwitchSteps(const Project& project) {
    // From the middle of the party's tile to the wall's face. However large a tile is, the party can walk up to a wall.
    int steps = 1;
    while ((steps + 0.5) * project.tileMetres <= hiddenSwitchMetres) {
        ++steps;
    }
    return steps;
}

bool isGoalCell(const Dungeon& dungeon, TileMap::Cell cell) {
    return cell.tile == Tile::Floor && cell.door == none && cell.room == dungeon.goalRoom;
}

std::uint32_t gateOfDoor(const Dungeon& dungeon, std::uint32_t floor, std::uint32_t door) {
    if (door == none) {
        return none;
    }
    const PlacedDoor& placed = dungeon.layout.floors[floor].doors[door];
    return placed.isGate ? dungeon.floors[floor].firstGate + placed.connection : none;
}

bool isBehindOneWay(const Dungeon& dungeon, std::uint32_t gate, Facing facing) {
    return dungeon.gates[gate].oneWay && facing != dungeon.doorOf(gate).facing;
}

Playtest::World::World(std::shared_ptr<const Dungeon> source)
    : dungeon(std::move(source)), rules(*dungeon),
      holdPlatesOfGate(dungeon->gates.size(), dungeon->fixtures, [](const PlacedFixture& fixture) {
          return fixture.isPlate(PlateMode::Hold) ? fixture.gate : none;
      }) {
    for (const std::uint32_t floor : indexesOf(dungeon->floors)) {
        floors.emplace_back(*dungeon, floor);
    }
    for (const std::uint32_t index : indexesOf(dungeon->fixtures)) {
        if (dungeon->fixtures[index].what.kind == FixtureKind::Monster) {
            monsters.push_back(index);
        }
    }
}

Playtest::Playtest(std::shared_ptr<const Dungeon> dungeon) : world_(std::make_shared<const World>(std::move(dungeon))) {
    const Dungeon& played = *world_->dungeon;
    game_.party.at = played.floors.front().entry->at;
    game_.state = rules().start();
    for (const std::uint32_t monster : monsters()) {
        const PlacedFixture& fixture = played.fixtures[monster];
        game_.monsters.push_back({played.regions[fixture.region].floor, fixture.site.at});
    }
    lookAround();
}

bool Playtest::isGoal(Position position) const {
    return position.floor + 1 == dungeon().floors.size() && isGoalCell(dungeon(), cellAt(position));
}

bool Playtest::isStoodOn(std::uint32_t fixture, bool countsParty) const {
    const PlacedFixture& plate = dungeon().fixtures[fixture];
    const Position position{dungeon().regions[plate.region].floor, plate.site.at};
    return (countsParty && game_.party == position) ||
           std::ranges::any_of(indexesOf(monsters()), [&](std::uint32_t monster) {
               return game_.monsters[monster] == position && !dungeon().fixtures[monsters()[monster]].what.flying;
           });
}

bool Playtest::isOpen(std::uint32_t gate, bool countsParty) const {
    return rules().isOpen(game_.state, gate) ||
           std::ranges::any_of(world_->holdPlatesOfGate[gate],
                               [&](std::uint32_t plate) { return isStoodOn(plate, countsParty); });
}

bool Playtest::isDown(std::uint32_t fixture) const {
    return rules().isUsed(game_.state, fixture) || isStoodOn(fixture, true);
}

bool Playtest::looksUsed(std::uint32_t fixture) const {
    const PlacedFixture& placed = dungeon().fixtures[fixture];
    if (placed.what.effect == FixtureEffect::Toggle && placed.gate != none) {
        return rules().latchOf(game_.state, placed.gate) != Latch::Shut;
    }
    const bool isTrodden = placed.what.kind == FixtureKind::Plate || placed.what.kind == FixtureKind::Trap;
    return isTrodden ? isDown(fixture) : rules().isUsed(game_.state, fixture);
}

bool Playtest::isShown(std::uint32_t fixture) const {
    const Fixture& what = dungeon().fixtures[fixture].what;
    if (verbOf(what) == Verb::Take) {
        return !rules().isUsed(game_.state, fixture);
    }
    return !what.hidden || game_.foundSwitches.contains(fixture);
}

bool Playtest::isDisguised(std::uint32_t gate) const {
    return dungeon().gates[gate].kind == DoorKind::Secret && !game_.foundSecrets.contains(gate);
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> Playtest::inventory() const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> carried;
    for (const std::uint32_t item : indexesOf(dungeon().items)) {
        if (const std::uint32_t count = rules().carried(game_.state, item); count > 0) {
            carried.emplace_back(item, count);
        }
    }
    return carried;
}

int Playtest::lootTaken() const {
    return static_cast<int>(std::ranges::count_if(indexesOf(dungeon().fixtures), [&](std::uint32_t fixture) {
        return dungeon().fixtures[fixture].what.kind == FixtureKind::Loot && !isShown(fixture);
    }));
}

std::uint32_t Playtest::gateAt(Position position) const {
    return gateOfDoor(dungeon(), position.floor, cellAt(position).door);
}

bool Playtest::canStep(Position from, Facing facing, bool flies) const {
    const Position to{from.floor, from.at + stepTowards(facing)};
    const Tile tile = cellAt(to).tile;
    if (tile != Tile::Floor) {
        return flies && tile == Tile::Pit;
    }
    const std::uint32_t gate = gateAt(to);
    if (gate == none || gate == gateAt(from)) {
        return true;
    }
    return isOpen(gate, false) && !isBehindOneWay(dungeon(), gate, facing);
}

std::optional<Position> Playtest::stairsFrom(Position position) const {
    const std::vector<DungeonFloor>& floors = dungeon().floors;
    const DungeonFloor& here = floors[position.floor];
    if (here.stairs && here.stairs->at == position.at) {
        return Position{position.floor + 1, floors[position.floor + 1].entry->at};
    }
    if (position.floor > 0 && here.entry->at == position.at) {
        return Position{position.floor - 1, floors[position.floor - 1].stairs->at};
    }
    return std::nullopt;
}

std::uint32_t Playtest::wallFixtureAhead(int steps) const {
    const std::uint32_t fixture = cellAt(ahead(steps)).fixture;
    return fixture != none && dungeon().fixtures[fixture].site.facing == opposite(game_.facing) ? fixture : none;
}

} // namespace warren
