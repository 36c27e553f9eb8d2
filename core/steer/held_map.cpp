#include "core/steer/held_map.h"

#include "core/model/id_index.h"

#include <algorithm>

namespace warren {

bool isTakenFrom(const std::optional<Pin>& pin, Seed seed) {
    return pin && pin->takenFrom && pin->takenFrom->seed == seed;
}

bool hasPinsTakenFrom(const Floor& floor, Seed seed) {
    return std::ranges::any_of(floor.rooms, [&](const Room& room) { return isTakenFrom(room.pin, seed); });
}

void liftPinsTakenFrom(Floor& floor, Seed seed) {
    for (Room& room : floor.rooms) {
        if (isTakenFrom(room.pin, seed)) {
            room.pin = room.pin->takenFrom->hadTemplate ? std::optional(Pin{room.pin->templateId}) : std::nullopt;
        }
    }
}

bool restorePins(FloorLayout& layout, const Floor& floor, const Project& project) {
    const IdIndex<RoomId> index(floor.rooms);
    std::vector<Room>& rooms = layout.graph.edit().rooms;
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        const auto source = index.find(rooms[room].id);
        if (!source || !floor.rooms[*source].pin) {
            continue;
        }
        const Pin& pin = *floor.rooms[*source].pin;
        const PlacedRoom& placed = layout.rooms[room];
        if (pin.templateId != project.templates[placed.templateIndex]->id ||
            pin.transform.value_or(placed.transform) != placed.transform ||
            pin.at.value_or(placed.origin) != placed.origin) {
            return false;
        }
        rooms[room].pin = pin;
    }
    return true;
}

void forgetPinSources(Floor& floor, Seed seed) {
    for (Room& room : floor.rooms) {
        if (isTakenFrom(room.pin, seed)) {
            room.pin->takenFrom.reset();
        }
    }
}

std::function<bool(std::size_t, std::uint32_t, std::uint32_t)> pinsOnRerolls(const Project& project, std::size_t floor,
                                                                             const Floor& graph, Seed seed) {
    const std::vector<Room>& rooms = project.floors[floor]->rooms;
    return [&project, &rooms, &graph, seed, index = IdIndex<RoomId>(rooms)](std::size_t reroll, std::uint32_t room,
                                                                            std::uint32_t drawn) {
        const auto source = index.find(graph.rooms[room].id);
        if (!source || !isTakenFrom(rooms[*source].pin, seed)) {
            return true;
        }
        const Pin& pin = *rooms[*source].pin;
        return static_cast<int>(reroll) < pin.takenFrom->rerolls || pin.templateId == project.templates[drawn]->id;
    };
}

} // namespace warren
