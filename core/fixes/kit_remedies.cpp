#include "core/diagnose/causes.h"
#include "core/diagnose/door_words.h"
#include "core/edit/graph_defaults.h"
#include "core/edit/graph_part.h"
#include "core/edit/parts.h"
#include "core/edit/socket_rules.h"
#include "core/edit/tile_painting.h"
#include "core/fixes/remedies.h"
#include "core/model/limits.h"

namespace warren::remedies {
namespace {

struct DoorToMeet {
    int length = 1;
    std::optional<SocketId> socket;

    friend bool operator==(const DoorToMeet&, const DoorToMeet&) = default;
};

/// A door for each kind that the room has, the commonest first.
std::vector<DoorToMeet> doorsMeeting(const Trial& trial, const RoomId& id, End end) {
    const Room& room = *findById(trial.floor()->rooms, id);
    std::map<std::pair<int, SocketNumber>, int> counts;
    for (const Variant* variant : trial.kit().variantsOf(room.set)) {
        for (const Port& port : variant->ports) {
            if (port.serves(end) &&
                (!room.pin || room.pin->templateId == trial.project().templates[variant->templateIndex]->id)) {
                ++counts[{port.length, port.socket}];
            }
        }
    }
    std::vector<std::pair<std::pair<int, SocketNumber>, int>> kinds(counts.begin(), counts.end());
    std::ranges::stable_sort(kinds, std::greater{}, [](const auto& kind) { return kind.second; });
    std::vector<DoorToMeet> doors;
    for (const auto& kind : kinds) {
        const auto [length, own] = kind.first;
        SocketNumber other = own;
        for (std::size_t next = 0; !trial.kit().sockets().fit(own, other) && next <= trial.project().sockets.size();
             ++next) {
            other = static_cast<SocketNumber>(next);
        }
        doors.push_back({length, socketOf(trial.project(), other)});
    }
    doors.resize(std::min<std::size_t>(doors.size(), 2));
    return doors;
}

RoomTemplate straightCorridor(TemplateId id, int length, const DoorToMeet& west, const DoorToMeet& east) {
    const int width = std::max(west.length, east.length);
    RoomTemplate drawn{std::move(id), walledFloor({length, width + 2}), withAllTurns({Transform::Identity})};
    const auto doorAt = [&](int x, const DoorToMeet& door) {
        const int top = 1 + (width - door.length) / 2;
        return DoorLine{{x, top}, {x, top + door.length - 1}, 1, door.socket};
    };
    drawn.doors = {.mode = DoorMode::Manual, .lines = {doorAt(0, west), doorAt(length - 1, east)}};
    return drawn;
}

/// A search that gave up names only rooms, so there it is their corridors.
std::vector<const Connection*> connectionsAtStake(const Trial& trial) {
    std::vector<const Connection*> connections = trial.connections();
    for (const Connection& each : trial.floor()->connections) {
        const auto isAnEnd = [&](const Room* room) { return room->id == each.from || room->id == each.to; };
        if (trial.problem().code == "not_found" && each.corridor && std::ranges::any_of(trial.rooms(), isAnEnd)) {
            connections.push_back(&each);
        }
    }
    return connections;
}

/// From `shortest` to `longest` tiles, one of each length.
bool offerCorridors(Trial& trial, int shortest, int longest, const DoorToMeet& west, const DoorToMeet& east) {
    Project edited = trial.project();
    const bool isTransition = west != east;
    const SetId newSet(freePartName(edited, SubjectKind::Set, isTransition ? "transitions" : "straight_corridors"));
    std::set<SetId> sets;
    std::vector<ConnectionId> direct;
    for (const Connection* connection : connectionsAtStake(trial)) {
        sets.insert(connection->corridor.value_or(newSet));
        if (!connection->corridor) {
            direct.push_back(connection->id);
        }
    }
    if (!direct.empty()) {
        edited.sets.push_back({newSet});
        forEachWithId(editFloor(edited, trial.floor()->id).connections, direct,
                      [&](Connection& each) { each.corridor = newSet; });
    }
    for (int length = shortest; length <= longest; ++length) {
        const TemplateId id(
            freePartName(edited, SubjectKind::Template, isTransition ? "transition" : "straight_corridor"));
        edited.templates.emplace_back(straightCorridor(id, length, west, east));
        for (const SetId& set : sets) {
            setMembership(edited, set, id, true);
        }
    }
    const std::string what =
        shortest != longest          ? fmt::format("corridors of each length from {} to {} tiles", shortest, longest)
        : west.socket != east.socket ? fmt::format("a transition corridor from {} to {} doors",
                                                   socketInWords(west.socket), socketInWords(east.socket))
        : isTransition               ? fmt::format("a corridor from {}-tile to {}-tile doors", west.length, east.length)
                                     : fmt::format("a straight corridor {} tiles long", shortest);
    return edited.templates.size() <= limits::templates &&
           trial.offer(fmt::format("Draft {}", what), std::move(edited));
}

/// The shortest is of at least `least` tiles, and holds its rooms the minimum distance apart.
bool draftCorridors(Trial& trial, int least, int count) {
    const int shortest = std::min(std::max(least, trial.floor()->minDistance + 1), limits::templateSide + 1 - count);
    const std::vector<const Connection*> connections = connectionsAtStake(trial);
    if (connections.empty()) {
        return false;
    }
    // Of a room's many connections, the odd one out may be at either end of the list.
    for (const Connection* connection : std::set{connections.front(), connections.back()}) {
        for (const DoorToMeet& west : doorsMeeting(trial, connection->from, End::From)) {
            for (const DoorToMeet& east : doorsMeeting(trial, connection->to, End::To)) {
                if (offerCorridors(trial, shortest, shortest + count - 1, west, east)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// A template with two fixed doors and no floor beside the way between them.
bool looksLikeACorridor(const RoomTemplate& drawn) {
    const std::vector<DoorLine>& doors = drawn.doors.lines;
    return drawn.doors.mode == DoorMode::Manual && doors.size() == 2 &&
           std::min(drawn.tiles.width(), drawn.tiles.height()) <= doors[0].tileCount() + 2;
}

/// None while there is an error: a template may be idle only because of that, and be needed once it is mended.
std::vector<std::uint32_t> needlessTemplates(const Trial& trial) {
    return trial.hadErrors() ? std::vector<std::uint32_t>{} : trial.namedTemplates();
}

} // namespace

void draftCorridor(Trial& trial) {
    constexpr int usualLength = 5;
    draftCorridors(trial, usualLength, 1);
}

void varyCorridors(Trial& trial) {
    constexpr int shortest = 3;
    for (const int count : {4, 8, 14}) {
        if (draftCorridors(trial, shortest, count)) {
            return;
        }
    }
}

void leaveSets(Trial& trial) {
    for (const std::uint32_t index : needlessTemplates(trial)) {
        const TemplateId& id = trial.project().templates[index]->id;
        Project edited = trial.project();
        for (const TemplateSet& set : trial.project().sets) {
            setMembership(edited, set.id, id, false);
        }
        trial.offer(fmt::format("Take {} out of its sets", id), std::move(edited));
    }
}

void joinSet(Trial& trial) {
    const Project& project = trial.project();
    if (project.floors.empty()) {
        return;
    }
    const Floor& floor = *project.floors[0];
    for (const std::uint32_t index : trial.namedTemplates()) {
        const RoomTemplate& drawn = *project.templates[index];
        if (const auto set = looksLikeACorridor(drawn) ? likelyCorridor(project, floor, {}, {})
                                                       : likelySet(project, floor, nullptr)) {
            Project edited = project;
            setMembership(edited, *set, drawn.id, true);
            trial.offer(fmt::format("Add {} to set {}", drawn.id, *set), std::move(edited));
        }
    }
}

void deleteTemplates(Trial& trial) {
    Project edited = trial.project();
    for (const std::uint32_t index : needlessTemplates(trial)) {
        edited = deletePart(std::move(edited), Subject::of(trial.project().templates[index]->id));
    }
    trial.offer("Delete " + trial.namesOf(trial.namedTemplates()), std::move(edited));
}

void reconcileSockets(Trial& trial) {
    const std::vector<Subject>& subjects = trial.problem().subjects;
    if (subjects.size() != 2) {
        return;
    }
    const SocketId willing(subjects[0].id);
    const SocketId refusing(subjects[1].id);
    if (!indexOf(trial.project().sockets, willing) || !indexOf(trial.project().sockets, refusing)) {
        return;
    }
    trial.offer(fmt::format("Make {} fit {} too", refusing, willing),
                withSocketFit(trial.project(), refusing, willing, true, RuleSides::One));
    trial.offer(fmt::format("Stop {} fitting {}", willing, refusing),
                withSocketFit(trial.project(), willing, refusing, false, RuleSides::One));
}

} // namespace warren::remedies
