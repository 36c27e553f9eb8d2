#include "core/io/layout_file.h"

#include "core/io/json_formatting.h"
#include "core/io/json_values.h"
#include "core/play/buckets.h"

namespace warren {
namespace {

using keys::OrderedJson;
using keys::toJson;

void addFields(OrderedJson& object, const char* key, const Fields& fields) {
    if (!fields.empty()) {
        object[key] = toJson(fields);
    }
}

OrderedJson roomJson(const Layout& layout, const Floor& graph, const PlacedRoom& placed, const std::string& name) {
    OrderedJson room{{"id", name}};
    if (placed.isCorridor) {
        const Connection& connection = graph.connections[placed.source];
        room["between"] = OrderedJson::array({toJson(connection.from), toJson(connection.to)});
    }
    room["template"] = toJson(layout.templateOf(placed).id);
    room["transform"] = toJson(placed.transform);
    room["x"] = placed.origin.x;
    room["y"] = placed.origin.y;
    if (!placed.isCorridor) {
        const Room& source = graph.rooms[placed.source];
        if (source.role != RoomRole::None) {
            room["role"] = toJson(source.role);
        }
        addFields(room, "fields", source.fields);
    }
    addFields(room, "template_fields", layout.templateOf(placed).fields);
    return room;
}

OrderedJson doorJson(const Project& project, const Floor& graph, const PlacedDoor& placed,
                     const std::vector<std::string>& names) {
    OrderedJson door{{"rooms", OrderedJson::array({names[placed.fromRoom], names[placed.toRoom]})},
                     {"from", toJson(placed.tiles.topLeft())},
                     {"to", toJson(placed.tiles.bottomRight())}};
    const auto socketJson = [&](std::optional<std::uint16_t> index) {
        return index ? toJson(project.sockets[*index].id) : OrderedJson();
    };
    if (placed.fromSocket || placed.toSocket) {
        door["sockets"] = OrderedJson::array({socketJson(placed.fromSocket), socketJson(placed.toSocket)});
    }
    if (placed.isGate) {
        const Connection& connection = graph.connections[placed.connection];
        door["connection"] = toJson(connection.id);
        door["door"] = toJson(connection.door);
        if (connection.door == DoorKind::Key && connection.key) {
            door["key"] = toJson(*connection.key);
        }
        if (connection.oneWay) {
            door["one_way"] = true;
        }
        addFields(door, "fields", connection.fields);
    }
    return door;
}

OrderedJson fixtureJson(const PlacedFixture& placed, const std::string& room) {
    Fixture what = placed.what;
    what.pin.reset();
    what.unknown.clear();
    if (placed.gate == none) {
        what.door.reset();
    }
    OrderedJson fixture = toJson(what);
    fixture["room"] = room;
    fixture["at"] = toJson(placed.site.at);
    if (placed.site.facing) {
        fixture["facing"] = toJson(*placed.site.facing);
    }
    fixture["placed_by"] = placed.isStocked() ? "stocking" : "designer";
    return fixture;
}

OrderedJson floorJson(const Layout& layout, const FloorLayout& floor) {
    const std::vector<std::string> names = roomNames(floor);
    OrderedJson rooms = OrderedJson::array();
    for (std::size_t index = 0; index < floor.rooms.size(); ++index) {
        rooms.push_back(roomJson(layout, *floor.graph, floor.rooms[index], names[index]));
    }
    OrderedJson doors = OrderedJson::array();
    for (const PlacedDoor& door : floor.doors) {
        doors.push_back(doorJson(layout.project(), *floor.graph, door, names));
    }
    return {{"id", toJson(floor.graph->id)}, {"rooms", std::move(rooms)}, {"doors", std::move(doors)}};
}

OrderedJson layoutJson(const Layout& layout) {
    OrderedJson floors = OrderedJson::array();
    for (const FloorLayout& floor : layout.floors) {
        floors.push_back(floorJson(layout, floor));
    }
    return {{"format", "warren-layout"}, {"version", 1}, {"seed", toJson(layout.seed)}, {"floors", std::move(floors)}};
}

void addContents(OrderedJson& floors, const Dungeon& dungeon) {
    for (const std::uint32_t floor : indexesOf(dungeon.floors)) {
        if (const auto& entry = dungeon.floors[floor].entry) {
            floors[floor]["entry"] = toJson(entry->at);
        }
        if (const auto& stairs = dungeon.floors[floor].stairs) {
            floors[floor]["stairs"] = toJson(stairs->at);
        }
        floors[floor]["fixtures"] = OrderedJson::array();
    }
    for (const Gate& gate : dungeon.gates) {
        OrderedJson& door = floors[gate.floor]["doors"][gate.door];
        door["door"] = toJson(gate.kind);
        if (gate.key != none) {
            door["key"] = toJson(dungeon.items[gate.key].id);
        }
    }
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        floors[dungeon.regions[fixture.region].floor]["fixtures"].push_back(
            fixtureJson(fixture, dungeon.nameOf(fixture.region)));
    }
}

} // namespace

std::string writeLayout(const Layout& layout) {
    return formatJson(layoutJson(layout));
}

std::string writeLayout(const Dungeon& dungeon, const std::optional<Reach>& reach) {
    return formatJson(layoutDocument(dungeon, reach));
}

OrderedJson layoutDocument(const Dungeon& dungeon, const std::optional<Reach>& reach) {
    OrderedJson file = layoutJson(dungeon.layout);
    addContents(file["floors"], dungeon);
    for (const Item& item : dungeon.items) {
        file["items"].push_back(toJson(Item{item.id, item.consumed, item.heavy}));
    }
    if (reach) {
        file["reach"]["verdict"] = toJson(reach->verdict);
    }
    return file;
}

} // namespace warren
