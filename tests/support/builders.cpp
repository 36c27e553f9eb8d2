#include "tests/support/builders.h"

#include "core/edit/tile_painting.h"
#include "core/io/key_reader.h"

#include <sstream>

namespace warren::test {
namespace {

void addSet(Project& project, const SetId& id, const std::vector<RoomTemplate>& templates) {
    project.sets.push_back({id});
    for (const RoomTemplate& drawn : templates) {
        project.templates.emplace_back(drawn);
        project.sets.back().templates.push_back(drawn.id);
    }
}

} // namespace

Grid<Tile> tilesOf(const std::vector<std::string>& rows) {
    const nlohmann::json json = rows;
    Grid<Tile> tiles;
    keys::read(keys::Node{json}, tiles, {});
    return tiles;
}

RoomTemplate boxTemplate(const std::string& id, Size size) {
    return {TemplateId(id), walledFloor(size)};
}

RoomTemplate withManualDoors(RoomTemplate drawn, std::vector<DoorLine> doors) {
    drawn.doors = {.mode = DoorMode::Manual, .lines = std::move(doors)};
    return drawn;
}

Project projectOf(const std::vector<RoomTemplate>& templates, const std::string& graph) {
    Project project{.name = "test"};
    addSet(project, SetId("rooms"), templates);
    Floor floor{.id = FloorId("main"), .minDistance = 0};
    std::istringstream chains(graph);
    for (std::string chain; chains >> chain;) {
        std::istringstream names(chain);
        RoomId previous;
        for (std::string name; std::getline(names, name, '-');) {
            const RoomId room(name);
            if (!indexOf(floor.rooms, room)) {
                floor.rooms.push_back({room, SetId("rooms")});
            }
            if (!previous.empty()) {
                floor.connections.push_back({ConnectionId(connectionName(previous, room)), previous, room});
            }
            previous = room;
        }
    }
    project.floors.emplace_back(std::move(floor));
    return project;
}

Project withCorridors(Project project, const std::vector<RoomTemplate>& corridors) {
    addSet(project, SetId("corridors"), corridors);
    for (Connection& connection : project.floors[0].edit().connections) {
        connection.corridor = SetId("corridors");
    }
    return project;
}

} // namespace warren::test
