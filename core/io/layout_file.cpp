#include "core/io/layout_file.h"

#include "core/io/json_text.h"
#include "core/io/json_values.h"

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

} // namespace

std::string writeLayout(const Layout& layout) {
    OrderedJson floors = OrderedJson::array();
    for (const FloorLayout& floor : layout.floors) {
        floors.push_back(floorJson(layout, floor));
    }
    return formatJson(
        {{"format", "warren-layout"}, {"version", 1}, {"seed", toJson(layout.seed)}, {"floors", std::move(floors)}});
}

} // namespace warren
