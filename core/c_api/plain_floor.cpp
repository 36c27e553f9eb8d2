#include "core/c_api/plain_floor.h"

#include "core/model/keywords.h"
#include "core/play/buckets.h"

namespace warren {
namespace {

// The C enums list the core's values in the same order, so a value added there must be added to warren.h.
static_assert(WARREN_NONE == none);
static_assert(WARREN_TILE_PIT + 1 == tileCharacters.size());
static_assert(WARREN_WEST + 1 == keywords<Facing>.size());
static_assert(WARREN_ROLE_GOAL + 1 == keywords<RoomRole>.size());
static_assert(WARREN_DOOR_SHUT + 1 == keywords<DoorKind>.size());
static_assert(WARREN_PLATE_HOLD + 1 == keywords<PlateMode>.size());
static_assert(WARREN_SWITCH_CONSOLE + 1 == keywords<SwitchStyle>.size());
static_assert(WARREN_EFFECT_TOGGLE + 1 == keywords<FixtureEffect>.size());
static_assert(WARREN_ANTITRANSPOSE + 1 == keywords<Transform>.size());
static_assert(WARREN_FIXTURE_LOOT + 1 == keywords<FixtureKind>.size());
static_assert(WARREN_FIELD_TEXT + 1 == std::variant_size_v<FieldValue>);

std::uint32_t countOf(const auto& list) {
    return static_cast<std::uint32_t>(list.size());
}

WarrenPoint plain(Point point) {
    return {point.x, point.y};
}

WarrenBox plain(Box box) {
    return {box.left, box.top, box.width(), box.height()};
}

WarrenLanding plain(const std::optional<PlanLanding>& landing) {
    return landing ? WarrenLanding{landing->room, plain(landing->at)} : WarrenLanding{WARREN_NONE, {}};
}

WarrenField plain(const std::string& name, const FieldValue& value) {
    WarrenField field{.name = name.c_str(), .kind = static_cast<WarrenFieldKind>(value.index()), .text = ""};
    if (const auto* flag = std::get_if<bool>(&value)) {
        field.integer = *flag ? 1 : 0;
    } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        field.integer = *integer;
        field.real = static_cast<double>(*integer);
    } else if (const auto* real = std::get_if<double>(&value)) {
        field.real = *real;
    } else {
        field.text = std::get<std::string>(value).c_str();
    }
    return field;
}

} // namespace

std::vector<WarrenItem> plainItemsOf(const Dungeon& dungeon) {
    std::vector<WarrenItem> items;
    items.reserve(dungeon.items.size());
    for (const Item& item : dungeon.items) {
        items.push_back({item.id.text().c_str(), item.consumed, item.heavy});
    }
    return items;
}

PlainFloor::PlainFloor(const Dungeon& dungeon, std::uint32_t floor, FloorPlan plan, std::span<const WarrenItem> items)
    : plan_(std::move(plan)), tiles_(dungeon, floor) {
    const auto itemAt = [&](std::uint32_t index) { return index == none ? nullptr : &items[index]; };
    for (const std::uint32_t room : indexesOf(plan_.rooms)) {
        addRoom(plan_.rooms[room], dungeon.layout.floors[floor].rooms[room].origin);
    }
    for (const PlanDoor& door : plan_.doors) {
        addDoor(door, itemAt(door.gate == none ? none : dungeon.gates[door.gate].key));
    }
    for (const PlanFixture& fixture : plan_.fixtures) {
        addFixture(fixture, itemAt(dungeon.fixtures[fixture.source].item));
    }
    floor_ = {.id = plan_.id.text().c_str(),
              .bounds = plain(plan_.bounds),
              .entry = plain(plan_.entry),
              .stairs = plain(plan_.stairs),
              .rooms = rooms_.data(),
              .room_count = countOf(rooms_),
              .doors = doors_.data(),
              .door_count = countOf(doors_),
              .fixtures = fixtures_.data(),
              .fixture_count = countOf(fixtures_)};
}

WarrenCell PlainFloor::cellAt(Point tile) const {
    const TileMap::Cell cell = tiles_.at(tile);
    return {static_cast<WarrenTile>(cell.tile), cell.room, cell.door};
}

const WarrenField* PlainFloor::keep(const Fields& fields) {
    std::vector<WarrenField>& kept = fields_.emplace_back();
    for (const auto& [name, value] : fields) {
        kept.push_back(plain(name, value));
    }
    return kept.data();
}

void PlainFloor::addRoom(const PlanRoom& room, Point origin) {
    rooms_.push_back({.id = room.id.c_str(),
                      .template_id = room.templateId.text().c_str(),
                      .transform = static_cast<WarrenTransform>(room.transform),
                      .origin = plain(origin),
                      .bounds = plain(room.bounds),
                      .role = static_cast<WarrenRole>(room.role),
                      .corridor = room.isCorridor,
                      .doors = room.doors.data(),
                      .door_count = countOf(room.doors),
                      .fields = keep(room.fields),
                      .field_count = countOf(room.fields)});
}

void PlainFloor::addDoor(const PlanDoor& door, const WarrenItem* key) {
    doors_.push_back({.id = door.id.c_str(),
                      .connection = door.connection.text().c_str(),
                      .from_room = door.fromRoom,
                      .to_room = door.toRoom,
                      .tiles = plain(door.tiles),
                      .facing = static_cast<WarrenFacing>(door.facing),
                      .gate = door.gate != none,
                      .kind = static_cast<WarrenDoorKind>(door.kind),
                      .key = key,
                      .one_way = door.oneWay,
                      .fields = keep(door.fields),
                      .field_count = countOf(door.fields)});
}

void PlainFloor::addFixture(const PlanFixture& fixture, const WarrenItem* item) {
    const std::optional<Facing> facing = fixture.site.facing;
    fixtures_.push_back({.id = fixture.id.c_str(),
                         .kind = static_cast<WarrenFixtureKind>(fixture.what.kind),
                         .room = fixture.room,
                         .at = plain(fixture.site.at),
                         .facing = facing ? static_cast<WarrenFacing>(*facing) : WARREN_NO_FACING,
                         .door = fixture.door,
                         .item = item,
                         .mode = static_cast<WarrenPlateMode>(fixture.what.mode),
                         .style = static_cast<WarrenSwitchStyle>(fixture.what.style),
                         .effect = static_cast<WarrenEffect>(fixture.what.effect),
                         .hidden = fixture.what.hidden,
                         .flying = fixture.what.flying,
                         .stocked = fixture.isStocked});
}

} // namespace warren
