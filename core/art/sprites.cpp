#include "core/art/sprites.h"

#include "core/art/floor_art.h"

#include <ranges>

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

/// The floor tile of the goal room that is nearest its middle and is not taken.
std::optional<Point> goalSpot(const Dungeon& dungeon, const PlacedRoom& room, const std::vector<Point>& taken) {
    const Grid<Tile> tiles = closedTiles(*dungeon.layout.catalogue, room.templateIndex, room.transform);
    std::vector<Point> spots = tiles.box().points();
    std::ranges::stable_sort(spots, {}, [&](Point spot) {
        const Point off = spot * 2 - tiles.box().bottomRight();
        return off.x * off.x + off.y * off.y;
    });
    const auto spot = std::ranges::find_if(spots, [&](Point each) {
        return tiles[each] == Tile::Floor && std::ranges::find(taken, each + room.origin) == taken.end();
    });
    return spot == spots.end() ? std::nullopt : std::optional(*spot + room.origin);
}

/// The painted wall that a door's tile was cut from, which hides a secret door better than the theme can.
std::optional<ArtTile> paintedWallAt(const ArtKit& kit, const Layout& layout, const PlacedRoom& room, Point at) {
    const Point cell = asDrawn(layout, room, at);
    for (const ArtLayer& layer : layout.project().templates[room.templateIndex]->art | std::views::reverse) {
        if (ArtTile tile = kit.tileOf(layer.cells.at(cell)); layer.role == ArtRole::Replace && !tile.empty()) {
            tile.transform = combined(tile.transform, room.transform);
            return tile;
        }
    }
    return std::nullopt;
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

std::optional<Point> endTileOf(const Dungeon& dungeon, std::uint32_t floor) {
    const DungeonFloor& level = dungeon.floors[floor];
    if (!dungeon.isPlayable() || floor + 1 < dungeon.floors.size()) {
        return level.stairs ? std::optional(level.stairs->at) : std::nullopt;
    }
    std::vector<Point> taken;
    if (level.entry) {
        taken.push_back(level.entry->at);
    }
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        if (dungeon.isGoal(fixture.region)) {
            taken.push_back(fixture.site.at);
        }
    }
    return goalSpot(dungeon, dungeon.layout.floors[floor].rooms[dungeon.goalRoom], taken);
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
                Sprite& sprite = add(tile, door.fromRoom, motifOf(kind), waysThrough(door.facing));
                sprite.gate = gate;
                sprite.item = kind == DoorKind::Key ? dungeon.gates[gate].key : none;
                if (kind == DoorKind::Secret) {
                    for (const std::uint32_t room : {door.toRoom, door.fromRoom}) {
                        sprite.tile = paintedWallAt(kit, dungeon.layout, dungeon.layout.floors[floor].rooms[room], tile)
                                          .value_or(sprite.tile);
                    }
                }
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
            sprites.back().item = fixture.what.kind == FixtureKind::Item ? fixture.item : none;
        }
    }
    if (const auto spot = endTileOf(dungeon, floor); spot && !level.stairs) {
        add(*spot, dungeon.goalRoom, Motif::Goal);
    }
    for (Sprite& sprite : sprites) {
        sprite.tile = kit.keyed(sprite.tile, sprite.item);
    }
    return sprites;
}

} // namespace warren
