#include "core/edit/fixture_edits.h"

#include "core/edit/graph_part.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"

namespace warren {
namespace {

const char* const fixtureIsGone = "That fixture is no longer in the project.";

/// The fixture must exist.
std::vector<Fixture>& listHolding(Project& project, const FixtureRef& ref) {
    Floor& floor = editFloor(project, ref.floor);
    return floor.rooms[*indexOf(floor.rooms, ref.room)].fixtures;
}

const Room* findRoomOf(const Project& project, const FixtureRef& ref) {
    const Floor* floor = findById(project.floors, ref.floor);
    return floor == nullptr ? nullptr : findById(floor->rooms, ref.room);
}

void forEachPinTo(auto& floor, const TemplateId& drawn, const auto& visit) {
    for (auto& room : floor.rooms) {
        for (auto& fixture : room.fixtures) {
            if (fixture.pin && fixture.pin->templateId == drawn) {
                visit(fixture.pin->at);
            }
        }
    }
}

Fixture withoutUnusedMembers(const Fixture& fixture) {
    const FixtureKind kind = fixture.kind;
    const bool canHaveEffect =
        kind == FixtureKind::Switch || (kind == FixtureKind::ItemSocket && fixture.effect != FixtureEffect::Toggle);
    return {.kind = kind,
            .item = namesAnItem(kind) ? fixture.item : std::nullopt,
            .mode = kind == FixtureKind::Plate ? fixture.mode : PlateMode::Once,
            .style = kind == FixtureKind::Switch ? fixture.style : SwitchStyle::Lever,
            .hidden = kind == FixtureKind::Switch && fixture.hidden,
            .door = worksADoor(kind) ? fixture.door : std::nullopt,
            .effect = canHaveEffect ? fixture.effect : FixtureEffect::Open,
            .flying = kind == FixtureKind::Monster && fixture.flying,
            .pin = fixture.pin,
            .unknown = fixture.unknown};
}

std::optional<std::string> whyNotThere(const Dungeon& dungeon, const PlacedFixture& fixture, Point tile) {
    const Region& home = dungeon.regions[fixture.region];
    const FloorLayout& floor = dungeon.layout.floors[home.floor];
    for (const PlacedDoor& door : floor.doors) {
        if ((door.fromRoom == home.room || door.toRoom == home.room) &&
            std::ranges::count(doorwayTiles(*dungeon.layout.catalogue, floor, door, home.room), tile) > 0) {
            return "A fixture cannot go in a doorway.";
        }
    }
    for (const PlacedFixture& other : dungeon.fixtures) {
        if (other.reason == Reason::Pinned && other != fixture && other.site.at == tile &&
            dungeon.regions[other.region].floor == home.floor) {
            return "Another fixture is pinned there.";
        }
    }
    const bool isOnAWall = hangsOnAWall(fixture.what.kind);
    const Point drawn = asDrawn(dungeon.layout, floor.rooms[home.room], tile);
    for (const Terrain::Part& part : dungeon.floors[home.floor].rooms[home.room].terrain->parts()) {
        if (std::ranges::count(isOnAWall ? part.walls : part.floor, drawn, &Site::at) > 0) {
            return std::nullopt;
        }
    }
    return fmt::format("It needs a {} of room '{}'. To change its room, drag it in the graph.",
                       isOnAWall ? "wall beside the floor" : "floor tile", dungeon.nameOf(fixture.region));
}

} // namespace

std::optional<FixtureRef> refOf(const Dungeon& dungeon, const PlacedFixture& fixture) {
    if (fixture.isStocked()) {
        return std::nullopt;
    }
    return FixtureRef{dungeon.graphOf(dungeon.regions[fixture.region].floor).id, RoomId(dungeon.nameOf(fixture.region)),
                      fixture.source};
}

const Fixture* findFixture(const Project& project, const FixtureRef& ref) {
    const Room* room = findRoomOf(project, ref);
    return room != nullptr && ref.index < room->fixtures.size() ? &room->fixtures[ref.index] : nullptr;
}

EditResult addFixture(Project project, const FloorId& floor, const RoomId& room, const Fixture& fixture) {
    if (findRoomOf(project, {floor, room}) == nullptr) {
        return std::unexpected(fmt::format("Floor {} has no room {}.", floor, room));
    }
    listHolding(project, {floor, room}).push_back(withoutUnusedMembers(fixture));
    return project;
}

EditResult replaceFixture(Project project, const FixtureRef& ref, Fixture fixture) {
    const Fixture* old = findFixture(project, ref);
    if (old == nullptr) {
        return std::unexpected(fixtureIsGone);
    }
    if (hangsOnAWall(old->kind) != hangsOnAWall(fixture.kind)) {
        fixture.pin.reset();
    }
    listHolding(project, ref)[ref.index] = withoutUnusedMembers(fixture);
    return project;
}

EditResult removeFixture(Project project, const FixtureRef& ref) {
    if (findFixture(project, ref) == nullptr) {
        return std::unexpected(fixtureIsGone);
    }
    std::vector<Fixture>& fixtures = listHolding(project, ref);
    fixtures.erase(fixtures.begin() + static_cast<std::ptrdiff_t>(ref.index));
    return project;
}

EditResult moveFixture(Project project, const FixtureRef& ref, const FloorId& floor, const RoomId& room) {
    const Fixture* old = findFixture(project, ref);
    if (old == nullptr) {
        return std::unexpected(fixtureIsGone);
    }
    Fixture moved = *old;
    moved.pin.reset();
    return addFixture(*removeFixture(std::move(project), ref), floor, room, moved);
}

EditResult wireFixture(Project project, const FixtureRef& ref, const std::optional<ConnectionId>& door) {
    const Fixture* old = findFixture(project, ref);
    if (old == nullptr || !worksADoor(old->kind)) {
        return std::unexpected(old == nullptr ? fixtureIsGone : "Only a plate, a socket or a switch works a door.");
    }
    Fixture fixture = *old;
    fixture.door = door;
    if (door) {
        Floor& floor = editFloor(project, ref.floor);
        const auto connection = indexOf(floor.connections, *door);
        if (!connection) {
            return std::unexpected(fmt::format("Floor {} has no connection {}.", ref.floor, *door));
        }
        if (DoorKind& kind = floor.connections[*connection].door;
            kind == DoorKind::Plain && fixture.effect != FixtureEffect::Lock) {
            kind = DoorKind::Shut;
        }
    }
    return replaceFixture(std::move(project), ref, std::move(fixture));
}

EditResult pinFixture(Project project, const Dungeon& dungeon, const PlacedFixture& fixture, Point tile) {
    const auto ref = refOf(dungeon, fixture);
    const Fixture* old = ref ? findFixture(project, *ref) : nullptr;
    if (old == nullptr) {
        return std::unexpected(ref ? fixtureIsGone
                                   : "Stocking placed this fixture. Restock to move it, or add one of your own.");
    }
    if (const auto objection = whyNotThere(dungeon, fixture, tile)) {
        return std::unexpected(*objection);
    }
    const PlacedRoom& room = dungeon.roomOf(fixture.region);
    Fixture pinned = *old;
    pinned.pin = FixturePin{dungeon.layout.templateOf(room).id, asDrawn(dungeon.layout, room, tile)};
    return replaceFixture(std::move(project), *ref, std::move(pinned));
}

std::vector<Point> fixturePins(const Project& project, const TemplateId& drawn) {
    std::vector<Point> tiles;
    for (const Shared<Floor>& floor : project.floors) {
        forEachPinTo(*floor, drawn, [&](Point tile) { tiles.push_back(tile); });
    }
    return tiles;
}

void moveFixturePins(Project& project, const TemplateId& drawn, const std::function<Point(Point)>& move) {
    for (Shared<Floor>& floor : project.floors) {
        std::vector<Point> moved;
        bool differs = false;
        forEachPinTo(*floor, drawn, [&](Point tile) {
            moved.push_back(move(tile));
            differs = differs || moved.back() != tile;
        });
        if (differs) {
            auto next = moved.begin();
            forEachPinTo(floor.edit(), drawn, [&](Point& tile) { tile = *next++; });
        }
    }
}

Project restocked(Project project) {
    project.restock = (project.restock + 1) % (limits::restock + 1);
    return project;
}

RoomTemplate withTileUse(RoomTemplate drawn, const std::vector<Point>& tiles, TileUse use) {
    for (const Point tile : tiles) {
        for (const auto& [marks, meaning] :
             {std::pair(&drawn.spots, TileUse::Spot), std::pair(&drawn.keepClear, TileUse::KeepClear)}) {
            if (use != meaning) {
                std::erase(*marks, tile);
            } else if (drawn.tiles.at(tile) != Tile::Nothing && std::ranges::count(*marks, tile) == 0) {
                marks->push_back(tile);
            }
        }
    }
    return drawn;
}

} // namespace warren
