#include "core/steer/pinning.h"

#include "core/model/id_index.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "core/steer/held_map.h"

#include <set>

namespace warren {
namespace {

/// `change` edits the floor and returns why it could not, if so.
template <class Change>
EditResult withFloorSteered(Project project, const FloorId& id, Change change) {
    const auto index = indexOf(project.floors, id);
    if (!index) {
        return std::unexpected(fmt::format("There is no floor {}.", id));
    }
    if (std::string refusal = change(project.floors[*index].edit()); !refusal.empty()) {
        return std::unexpected(std::move(refusal));
    }
    return project;
}

/// `fresh`, with a source that lets the seed give the same map as it did with the room's `old` pin.
Pin withSource(Pin fresh, const std::optional<Pin>& old, PinSource source) {
    if (old && old->templateId == fresh.templateId) {
        if (isTakenFrom(old, source.seed)) {
            source = *old->takenFrom;
        } else if (old->transform == fresh.transform && old->at == fresh.at) {
            return *old;
        } else {
            source.hadTemplate = true;
        }
    }
    fresh.takenFrom = std::move(source);
    return fresh;
}

} // namespace

EditResult pinRooms(Project project, const Layout& layout, const FloorId& floor, std::span<const RoomId> rooms,
                    PinKind kind) {
    const auto shown = std::ranges::find(layout.floors, floor, [](const FloorLayout& each) { return each.graph->id; });
    if (shown == layout.floors.end()) {
        return std::unexpected(fmt::format("Floor {} has no map to pin rooms from.", floor));
    }
    const std::set<RoomId> wanted(rooms.begin(), rooms.end());
    return withFloorSteered(std::move(project), floor, [&](Floor& edited) {
        const IdIndex<RoomId> index(edited.rooms);
        const PinSource source{layout.seed,
                               static_cast<int>(std::ranges::count(edited.rerolls, layout.seed, &Reroll::seed))};
        if (!hasPinsTakenFrom(*shown->graph, layout.seed)) {
            forgetPinSources(edited, layout.seed);
        }
        bool isAnyPinned = false;
        for (const PlacedRoom& placed : shown->rooms) {
            if (placed.isCorridor || !wanted.contains(shown->graph->rooms[placed.source].id)) {
                continue;
            }
            if (const auto room = index.find(shown->graph->rooms[placed.source].id)) {
                const TemplateId& drawn = layout.templateOf(placed).id;
                std::optional<Pin>& pin = edited.rooms[*room].pin;
                pin = withSource(kind == PinKind::Place ? Pin{drawn, placed.transform, placed.origin} : Pin{drawn}, pin,
                                 source);
                isAnyPinned = true;
            }
        }
        return isAnyPinned ? "" : "Only rooms that are in the graph and on the map can be pinned.";
    });
}

EditResult unpinRooms(Project project, const FloorId& floor, std::span<const RoomId> rooms) {
    const std::set<RoomId> wanted(rooms.begin(), rooms.end());
    return withFloorSteered(std::move(project), floor, [&](Floor& edited) {
        bool wasAnyPinned = false;
        for (Room& room : edited.rooms) {
            if (room.pin && wanted.contains(room.id)) {
                room.pin.reset();
                wasAnyPinned = true;
            }
        }
        return wasAnyPinned ? "" : "None of these rooms is pinned.";
    });
}

EditResult rerollRooms(Project project, const FloorId& floor, std::span<const RoomId> rooms) {
    const Seed seed = project.seed;
    std::set<RoomId> wanted(rooms.begin(), rooms.end());
    return withFloorSteered(std::move(project), floor, [&](Floor& edited) -> std::string {
        for (const Room& room : edited.rooms) {
            if (room.pin && room.pin->at) {
                wanted.erase(room.id);
            }
        }
        if (wanted.empty()) {
            return "Select a room that is not pinned in place.";
        }
        if (std::ssize(edited.rerolls) >= limits::count) {
            return fmt::format("A floor keeps at most {} rerolls. Pin what you like and clear them.", limits::count);
        }
        edited.rerolls.push_back({seed, {wanted.begin(), wanted.end()}});
        return {};
    });
}

EditResult clearRerolls(Project project, const FloorId& floor) {
    return withFloorSteered(std::move(project), floor, [](Floor& edited) {
        for (Room& room : edited.rooms) {
            if (room.pin && room.pin->takenFrom) {
                room.pin->takenFrom->rerolls = 0;
            }
        }
        return std::exchange(edited.rerolls, {}).empty() ? "This floor has no rerolls." : "";
    });
}

} // namespace warren
