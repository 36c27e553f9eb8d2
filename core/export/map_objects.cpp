#include "core/export/map_objects.h"

#include "core/model/keywords.h"
#include "core/play/buckets.h"

#include <fmt/format.h>

namespace warren {
namespace {

template <class Enum>
std::string wordFor(Enum value) {
    return std::string(keywordOf(value));
}

void addCustomFields(const Fields& fields, std::vector<ObjectProperty>& properties) {
    for (const auto& [name, value] : fields) {
        ObjectProperty property{freeName(name, [&](const std::string& wanted) {
            return std::ranges::find(properties, wanted, &ObjectProperty::name) != properties.end();
        })};
        std::visit([&](const auto& typed) { property.value = typed; }, value);
        if (const auto* whole = std::get_if<std::int64_t>(&value); whole != nullptr && !std::in_range<int>(*whole)) {
            property.value = std::to_string(*whole);
        }
        properties.push_back(std::move(property));
    }
}

class ObjectLister {
public:
    ObjectLister(const Dungeon& dungeon, const FloorPlan& plan, std::uint32_t floor)
        : dungeon_(dungeon), plan_(plan), floor_(floor) {}

    std::vector<MapObject> list(const std::vector<Sprite>& sprites) {
        std::ranges::for_each(plan_.rooms, [&](const PlanRoom& room) { addRoom(room); });
        std::ranges::for_each(plan_.doors, [&](const PlanDoor& door) { addDoor(door); });
        for (const Sprite& sprite : sprites) {
            if (sprite.gate != none) {
                addDoorTile(sprite);
            } else if (sprite.fixture != none) {
                addFixture(*std::ranges::lower_bound(plan_.fixtures, sprite.fixture, {}, &PlanFixture::source));
            } else {
                addLandmark(sprite);
            }
            objects_.back().picture = sprite.tile;
        }
        return std::move(objects_);
    }

private:
    ObjectReference roomAt(std::uint32_t room) const { return {floor_, room}; }
    ObjectReference doorAt(std::uint32_t door) const {
        return {floor_, static_cast<std::uint32_t>(plan_.rooms.size()) + door};
    }

    std::vector<ObjectProperty>& add(ObjectGroup group, std::string type, std::string name, Box tiles) {
        objects_.push_back({group, std::move(type), std::move(name), tiles - plan_.bounds.topLeft()});
        return objects_.back().properties;
    }

    void addRoom(const PlanRoom& room) {
        auto& properties = add(ObjectGroup::Room, room.isCorridor ? "corridor" : "room", room.id, room.bounds);
        properties = {{"template", room.templateId.text()}, {"transform", wordFor(room.transform)}};
        if (!room.isCorridor) {
            properties.push_back({"role", wordFor(room.role)});
        }
        addCustomFields(room.fields, properties);
        std::ranges::transform(room.outline, std::back_inserter(objects_.back().outline),
                               [&](Point corner) { return corner - room.bounds.topLeft(); });
    }

    void addDoor(const PlanDoor& door) {
        auto& properties = add(ObjectGroup::Door, "door", door.id, door.tiles);
        properties = {{"kind", wordFor(door.kind)},
                      {"key", door.key.value_or(ItemId()).text()},
                      {"one_way", door.oneWay},
                      {"gate", door.gate != none},
                      {"connection", door.connection.text()},
                      {"facing", wordFor(door.facing)},
                      {"from_room", roomAt(door.fromRoom)},
                      {"to_room", roomAt(door.toRoom)}};
        addCustomFields(door.fields, properties);
    }

    void addDoorTile(const Sprite& sprite) {
        const std::uint32_t index = dungeon_.gates[sprite.gate].door;
        const PlanDoor& door = plan_.doors[index];
        const Point along = sprite.at - door.tiles.topLeft();
        objects_[doorAt(index).object].picture = sprite.tile;
        add(ObjectGroup::DoorTile, "door_tile", fmt::format("{}_{}", door.id, along.x + along.y + 1),
            Box::at(sprite.at))
            .push_back({"door", doorAt(index)});
    }

    void addFixture(const PlanFixture& fixture) {
        const Fixture& what = fixture.what;
        auto& properties = add(ObjectGroup::Fixture, wordFor(what.kind), fixture.id, Box::at(fixture.site.at));
        const auto addIf = [&](bool applies, ObjectProperty property) {
            if (applies) {
                properties.push_back(std::move(property));
            }
        };
        const std::uint32_t itemIndex = dungeon_.fixtures[fixture.source].item;
        const Item item = itemIndex == none ? Item{} : dungeon_.items[itemIndex];
        addIf(namesAnItem(what.kind), {"item", item.id.text()});
        addIf(what.kind == FixtureKind::Item, {"consumed", item.consumed});
        addIf(what.kind == FixtureKind::Item, {"heavy", item.heavy});
        addIf(what.kind == FixtureKind::Plate, {"mode", wordFor(what.mode)});
        addIf(what.kind == FixtureKind::Switch, {"style", wordFor(what.style)});
        addIf(what.kind == FixtureKind::Switch, {"hidden", what.hidden});
        addIf(what.kind == FixtureKind::Monster, {"flying", what.flying});
        addIf(hangsOnAWall(what.kind), {"effect", wordFor(what.effect)});
        addIf(fixture.site.facing.has_value(), {"facing", wordFor(fixture.site.facing.value_or(Facing::North))});
        if (fixture.door != none) {
            properties.push_back({"door", doorAt(fixture.door)});
        }
        properties.push_back({"room", roomAt(fixture.room)});
        properties.push_back({"placed_by", std::string(fixture.isStocked ? "stocking" : "designer")});
    }

    void addLandmark(const Sprite& sprite) {
        const std::string type = sprite.motif == Motif::Party ? "start" : wordFor(sprite.motif);
        const std::uint32_t room = sprite.motif == Motif::Goal         ? dungeon_.goalRoom
                                   : sprite.motif == Motif::StairsDown ? plan_.stairs->room
                                                                       : plan_.entry->room;
        add(ObjectGroup::Fixture, type, type, Box::at(sprite.at)).push_back({"room", roomAt(room)});
    }

    const Dungeon& dungeon_;
    const FloorPlan& plan_;
    std::uint32_t floor_;
    std::vector<MapObject> objects_;
};

void joinStairs(std::vector<std::vector<MapObject>>& floors, std::uint32_t upper) {
    const auto find = [&](std::uint32_t floor, std::string_view type) {
        const auto& objects = floors[floor];
        const auto found = std::ranges::find(objects, type, &MapObject::type);
        return found == objects.end() ? none : static_cast<std::uint32_t>(found - objects.begin());
    };
    const ObjectReference down{upper, find(upper, keywordOf(Motif::StairsDown))};
    const ObjectReference up{upper + 1, find(upper + 1, keywordOf(Motif::StairsUp))};
    if (down.object != none && up.object != none) {
        floors[down.floor][down.object].properties.push_back({"leads_to", up});
        floors[up.floor][up.object].properties.push_back({"leads_to", down});
    }
}

} // namespace

std::vector<std::vector<MapObject>> mapObjectsOf(const Dungeon& dungeon, const std::vector<FloorPlan>& plans,
                                                 const ArtKit& kit) {
    std::vector<std::vector<MapObject>> floors;
    floors.reserve(plans.size());
    for (const std::uint32_t floor : indexesOf(plans)) {
        floors.push_back(ObjectLister(dungeon, plans[floor], floor).list(spritesOf(kit, dungeon, floor)));
        if (floor > 0) {
            joinStairs(floors, floor - 1);
        }
    }
    return floors;
}

} // namespace warren
