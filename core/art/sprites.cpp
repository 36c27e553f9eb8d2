#include "core/art/sprites.h"

#include "core/art/floor_art.h"

namespace warren {
namespace {

Motif motifOfSwitch(const Fixture& fixture, bool isOn) {
    using enum Motif;
    if (fixture.hidden) {
        return isOn ? HiddenSwitchOn : HiddenSwitch;
    }
    constexpr std::array<std::array<Motif, 2>, 3> byStyle{{{Lever, LeverOn}, {Valve, ValveOn}, {Console, ConsoleOn}}};
    return byStyle[static_cast<std::size_t>(fixture.style)][isOn ? 1 : 0];
}

/// The floor tile of the goal room that is nearest its middle and has no sprite yet.
std::optional<Point> goalSpot(const Dungeon& dungeon, const PlacedRoom& room, const std::vector<Sprite>& taken) {
    const Grid<Tile> tiles = closedTiles(*dungeon.layout.catalogue, room.templateIndex, room.transform);
    std::vector<Point> spots = tiles.box().points();
    std::ranges::stable_sort(spots, {}, [&](Point spot) {
        const Point off = spot * 2 - tiles.box().bottomRight();
        return off.x * off.x + off.y * off.y;
    });
    const auto spot = std::ranges::find_if(spots, [&](Point each) {
        return tiles[each] == Tile::Floor && std::ranges::find(taken, each + room.origin, &Sprite::at) == taken.end();
    });
    return spot == spots.end() ? std::nullopt : std::optional(*spot + room.origin);
}

} // namespace

Motif motifOf(const Dungeon& dungeon, const PlacedFixture& fixture, bool isUsed) {
    using enum Motif;
    switch (fixture.what.kind) {
    case FixtureKind::Item:
        return motifOfItem(dungeon, fixture.item);
    case FixtureKind::Plate:
        if (fixture.what.mode == PlateMode::Hold) {
            return isUsed ? HoldPlatePressed : HoldPlate;
        }
        return isUsed ? PlatePressed : Plate;
    case FixtureKind::ItemSocket:
        return isUsed ? ItemSocketFilled : ItemSocket;
    case FixtureKind::Switch:
        return motifOfSwitch(fixture.what, isUsed);
    case FixtureKind::Trap:
        return isUsed ? TrapSprung : Trap;
    case FixtureKind::Monster:
        return fixture.what.flying ? Flyer : Monster;
    case FixtureKind::Loot:
        return isUsed ? LootTaken : Loot;
    }
    return Item;
}

Motif motifOfItem(const Dungeon& dungeon, std::uint32_t item) {
    if (item == none) {
        return Motif::Item;
    }
    if (dungeon.items[item].heavy) {
        return Motif::HeavyItem;
    }
    return std::ranges::find(dungeon.gates, item, &Gate::key) != dungeon.gates.end() ? Motif::Key : Motif::Item;
}

Motif motifOf(DoorKind kind) {
    constexpr std::array motifs{Motif::Door, Motif::SecretDoor, Motif::KeyDoor, Motif::ShutDoor};
    return motifs[static_cast<std::size_t>(kind)];
}

const Look& lookOf(const ArtKit& kit, const Layout& layout, std::uint32_t floor, std::uint32_t room) {
    return kit.lookOf(themeOf(layout.project(), layout.floors[floor], layout.floors[floor].rooms[room]));
}

std::vector<Sprite> spritesOf(const ArtKit& kit, const Dungeon& dungeon, std::uint32_t floor) {
    std::vector<Sprite> sprites;
    const auto add = [&](Point at, std::uint32_t room, Motif motif, Sides sides = {}) -> Sprite& {
        return sprites.emplace_back(
            Sprite{at, motif, lookOf(kit, dungeon.layout, floor, room).tileFor(motif, sides, at)});
    };
    for (std::uint32_t gate = 0; gate < dungeon.gates.size(); ++gate) {
        if (dungeon.gates[gate].floor == floor) {
            const PlacedDoor& door = dungeon.doorOf(gate);
            const DoorKind kind = dungeon.gates[gate].kind;
            for (const Point tile : door.tiles.points()) {
                add(tile, door.fromRoom, motifOf(kind), waysThrough(door.facing)).gate = gate;
            }
        }
    }
    const DungeonFloor& level = dungeon.floors[floor];
    if (level.stairs) {
        add(level.stairs->at, dungeon.regions[level.stairs->region].room, Motif::StairsDown);
    }
    if (level.entry) {
        add(level.entry->at, dungeon.regions[level.entry->region].room, floor == 0 ? Motif::Party : Motif::StairsUp);
    }
    for (std::uint32_t index = 0; index < dungeon.fixtures.size(); ++index) {
        const PlacedFixture& fixture = dungeon.fixtures[index];
        if (const Region& region = dungeon.regions[fixture.region]; region.floor == floor) {
            add(fixture.site.at, region.room, motifOf(dungeon, fixture)).fixture = index;
        }
    }
    if (dungeon.isPlayable() && floor + 1 == dungeon.floors.size()) {
        if (const auto spot = goalSpot(dungeon, dungeon.layout.floors[floor].rooms[dungeon.goalRoom], sprites)) {
            add(*spot, dungeon.goalRoom, Motif::Goal);
        }
    }
    return sprites;
}

} // namespace warren
