#include "core/import/first_floor.h"

#include "core/art/theme_from_art.h"
#include "core/edit/parts.h"
#include "core/edit/tile_painting.h"
#include "core/model/limits.h"
#include "core/pipeline/generator.h"
#include "core/shape/shape.h"

#include <fmt/format.h>

#include <map>

namespace warren {
namespace {

using DoorSort = std::pair<int, std::optional<SocketId>>;

/// Each length and socket, the commonest first.
std::vector<DoorSort> doorSortsOf(const Project& project) {
    std::map<DoorSort, int> counts;
    std::vector<DoorSort> sorts;
    for (const Shared<RoomTemplate>& room : project.templates) {
        for (const DoorRun& run : shapeOf(*room).doors) {
            if (++counts[{run.length, run.socket}] == 1) {
                sorts.emplace_back(run.length, run.socket);
            }
        }
    }
    std::ranges::stable_sort(sorts, std::greater{}, [&](const DoorSort& sort) { return counts.at(sort); });
    return sorts;
}

/// Corridors and a plain hall for each kind of door, so that any room can be joined to something.
void addPartners(Project& project, const SetId& corridors, const SetId& halls) {
    const std::vector<DoorSort> sorts = doorSortsOf(project);
    const auto add = [&](const SetId& set, const std::string& name, Size size, Doors doors) {
        RoomTemplate room{TemplateId(freePartName(project, SubjectKind::Template, name)),
                          walledFloor(size),
                          {Transform::Identity, Transform::Rot90},
                          1,
                          std::move(doors)};
        if (!indexOf(project.sets, set)) {
            project.sets.push_back({set});
        }
        setMembership(project, set, room.id, true);
        project.templates.emplace_back(std::move(room));
    };
    for (const auto& [length, socket] : sorts) {
        if (length + 6 > limits::templateSide) {
            continue;
        }
        const std::string ending = (length == sorts.front().first ? "" : fmt::format("_{}_wide", length)) +
                                   (socket && socket != sorts.front().second ? '_' + socket->text() : "");
        // With one length, a loop of rooms whose doors are fixed would seldom close.
        for (const auto& [name, span] : {std::pair("corridor", 5), {"short_corridor", 4}, {"long_corridor", 7}}) {
            add(corridors, name + ending, {span, length + 2},
                {.mode = DoorMode::Manual,
                 .lines = {{{0, 1}, {0, length}, 1, socket}, {{span - 1, 1}, {span - 1, length}, 1, socket}}});
        }
        if (!halls.empty()) {
            add(halls, "hall" + ending, {length + 6, length + 6}, {.simple = {.length = length, .socket = socket}});
        }
    }
}

/// A row of rooms from these sets, from a start to a goal.
Project withChain(Project project, const std::vector<SetId>& sets, const SetId& halls) {
    const SetId corridors(freePartName(project, SubjectKind::Set, "corridors"));
    Floor floor{.id = FloorId("main")};
    if (sets.size() == 1) {
        floor.rooms = {{RoomId("room"), sets.front()}};
    } else {
        addPartners(project, corridors, std::ranges::count(sets, halls) > 0 ? halls : SetId());
        floor.rooms = {{RoomId("start"), sets.front(), RoomRole::Start}, {RoomId("goal"), sets.back(), RoomRole::Goal}};
        if (sets.size() > 2) {
            floor.rooms.insert(floor.rooms.begin() + 1, {RoomId("middle"), sets[1]});
        }
    }
    for (std::size_t index = 1; index < floor.rooms.size(); ++index) {
        const RoomId& from = floor.rooms[index - 1].id;
        const RoomId& to = floor.rooms[index].id;
        floor.connections.push_back({ConnectionId(connectionName(from, to)), from, to, corridors});
    }
    project.floors = {std::move(floor)};
    return project;
}

bool isPlayable(const Project& project) {
    const Generator generator(project);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Outcome outcome = generator.generate(Seed{seed});
        if (outcome.status != LayoutStatus::Found || (outcome.reach && outcome.reach->verdict != Verdict::Safe)) {
            return false;
        }
    }
    return true;
}

Project withLongestChain(Project project) {
    const SetId rooms = project.sets.front().id;
    const SetId halls(freePartName(project, SubjectKind::Set, "halls"));
    const std::vector<std::vector<SetId>> chains{{rooms, rooms, rooms}, {rooms, rooms}, {halls, rooms}, {rooms, halls}};
    for (const std::vector<SetId>& chain : chains) {
        if (Project tried = withChain(project, chain, halls);
            tried.templates.size() <= limits::templates && isPlayable(tried)) {
            return tried;
        }
    }
    return withChain(std::move(project), {rooms}, halls);
}

/// A kind of door that only one room has leaves its corridors with nothing to join.
Project withoutIdlePartners(Project project, std::size_t importedCount) {
    for (const Problem& warning : Generator(project).warnings()) {
        if (warning.code == "template_never_used" &&
            indexOf(project.templates, TemplateId(warning.subjects.front().id)) >= importedCount) {
            project = deletePart(std::move(project), warning.subjects.front());
        }
    }
    return project;
}

} // namespace

Project withFirstFloor(Project project) {
    const std::size_t importedCount = project.templates.size();
    project = withoutIdlePartners(withLongestChain(std::move(project)), importedCount);
    for (const Shared<RoomTemplate>& room : project.templates) {
        if (auto themed = withThemeFromArt(project, *room)) {
            return std::move(*themed);
        }
    }
    return project;
}

} // namespace warren
