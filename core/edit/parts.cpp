#include "core/edit/parts.h"

#include "core/art/built_in.h"
#include "core/edit/door_modes.h"
#include "core/edit/graph_defaults.h"
#include "core/edit/references.h"
#include "core/edit/socket_rules.h"
#include "core/edit/tile_painting.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"

#include <unordered_set>

namespace warren {
namespace {

/// Calls `use` on the project's list of that kind, if it has one.
template <class AnyProject, class Use>
void withListOf(AnyProject& project, SubjectKind kind, Use use) {
    switch (kind) {
    case SubjectKind::Socket:
        return use(project.sockets);
    case SubjectKind::Item:
        return use(project.items);
    case SubjectKind::Template:
        return use(project.templates);
    case SubjectKind::Set:
        return use(project.sets);
    case SubjectKind::Floor:
        return use(project.floors);
    case SubjectKind::Tileset:
        return use(project.tilesets);
    case SubjectKind::Theme:
        return use(project.themes);
    case SubjectKind::Room:
    case SubjectKind::Connection:
        return;
    }
}

/// Calls `use(list, position)` if the project has the part.
template <class Use>
void withEntryOf(Project& project, const Subject& part, Use use) {
    withListOf(project, part.kind, [&](auto& list) {
        const auto entry = std::ranges::find(list, part.id, [](const auto& each) { return valueOf(each).id.text(); });
        if (entry != list.end()) {
            use(list, entry);
        }
    });
}

template <class T>
void nameEntry(T& entry, const std::string& name) {
    entry.id = decltype(entry.id)(name);
}

template <class T>
void nameEntry(Shared<T>& entry, const std::string& name) {
    nameEntry(entry.edit(), name);
}

bool hasPart(const Project& project, const Subject& part) {
    const std::vector<Subject> parts = partsOf(project, part.kind);
    return std::ranges::find(parts, part) != parts.end();
}

NewPartResult withinLimits(Project project, Subject part) {
    if (project.templates.size() > limits::templates || project.sockets.size() > limits::sockets) {
        return std::unexpected(
            fmt::format("A project can hold {} templates and {} sockets.", limits::templates, limits::sockets));
    }
    return NewPart{std::move(project), std::move(part)};
}

std::optional<SetId> commonestSet(const Project& project) {
    const Floor none;
    return likelySet(project, project.floors.empty() ? none : *project.floors.front(), nullptr);
}

bool isUsedBy(const Project& project, const SetId& set, SubjectKind kind) {
    const std::vector<Subject> users = usersOf(project, Subject::of(set));
    return std::ranges::find(users, kind, &Subject::kind) != users.end();
}

bool servesAsCorridors(const Project& project, const SetId& set) {
    return isUsedBy(project, set, SubjectKind::Connection);
}

RoomTemplate blankTemplateFor(const Project& project, const TemplateSet& set, bool isCorridor) {
    const RoomTemplate* sibling = set.templates.empty() ? nullptr : findById(project.templates, set.templates.front());
    const SimpleDoors like = sibling != nullptr ? withDoorMode(*sibling, DoorMode::Simple).doors.simple : SimpleDoors{};
    const int length = std::min(like.length, limits::templateSide - 4);
    RoomTemplate drawn;
    if (isCorridor) {
        drawn.id = TemplateId("corridor");
        drawn.tiles = walledFloor({5, length + 2});
        drawn.transforms = {Transform::Identity, Transform::Rot90};
        drawn.doors.mode = DoorMode::Manual;
        for (const int x : {0, 4}) {
            drawn.doors.lines.push_back({.from = {x, 1}, .to = {x, length}, .socket = like.socket});
        }
    } else {
        drawn.id = TemplateId("room");
        drawn.tiles = walledFloor({std::max(9, length + 4), std::max(7, length + 4)});
        drawn.transforms = {Transform::Identity, Transform::Rot90, Transform::Rot180, Transform::Rot270};
        drawn.doors.simple = {.length = length, .socket = like.socket};
    }
    return drawn;
}

NewPartResult addTemplateTo(Project project, const SetId& home, bool isCorridor) {
    if (!indexOf(project.sets, home)) {
        project.sets.push_back({home});
    }
    RoomTemplate drawn = blankTemplateFor(project, *findById(project.sets, home), isCorridor);
    const TemplateId id(freePartName(project, SubjectKind::Template, drawn.id.text()));
    drawn.id = id;
    project.templates.emplace_back(std::move(drawn));
    setMembership(project, home, id, true);
    return withinLimits(std::move(project), Subject::of(id));
}

/// The first of the choices that fewest sockets have.
template <class Choices, class Member>
auto leastUsed(const std::vector<Socket>& sockets, const Choices& choices, Member member) {
    return std::ranges::min(choices, {}, [&](auto choice) { return std::ranges::count(sockets, choice, member); });
}

} // namespace

std::string_view nounOf(SubjectKind kind) {
    constexpr auto nouns =
        wordList("socket", "item", "template", "set", "floor", "room", "connection", "tileset", "theme");
    return nouns[static_cast<std::size_t>(kind)];
}

std::vector<Subject> partsOf(const Project& project, SubjectKind kind) {
    std::vector<Subject> parts;
    withListOf(project, kind, [&](const auto& list) {
        for (const auto& entry : list) {
            parts.push_back(Subject::of(valueOf(entry).id));
        }
    });
    return parts;
}

std::string freePartName(const Project& project, SubjectKind kind, std::string wanted) {
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const bool isNumbered = last != std::string::npos && last > 0 && last + 1 < wanted.size() && wanted[last] == '_';
    std::unordered_set<std::string> taken;
    for (Subject& part : partsOf(project, kind)) {
        taken.insert(std::move(part.id));
    }
    if (isNumbered) {
        wanted.resize(last);
        taken.insert(wanted);
    }
    return freeName(wanted, [&](const std::string& name) { return taken.contains(name) || isBuiltIn({kind, name}); });
}

EditResult renamePart(const Project& project, const Subject& part, const std::string& name) {
    if (name.empty()) {
        return std::unexpected(fmt::format("The {} needs a name.", nounOf(part.kind)));
    }
    if (name != part.id && (hasPart(project, {part.kind, name}) || isBuiltIn({part.kind, name}))) {
        return std::unexpected(fmt::format("Another {} is already named '{}'.", nounOf(part.kind), name));
    }
    Project renamed = project;
    withEntryOf(renamed, part, [&](auto& /*list*/, auto entry) { nameEntry(*entry, name); });
    // Where a file used one name twice, the references stay with the other bearer.
    if (!part.id.empty() && !hasPart(renamed, part)) {
        redirectReferences(renamed, part, name);
    }
    return renamed;
}

NewPartResult duplicatePart(Project project, const Subject& part) {
    const std::string name = freePartName(project, part.kind, part.id);
    withEntryOf(project, part, [&](auto& list, auto entry) {
        auto copy = *entry;
        nameEntry(copy, name);
        list.insert(std::next(entry), std::move(copy));
    });
    for (TemplateSet& set : project.sets) {
        const auto member = std::ranges::find(set.templates, TemplateId(part.id));
        if (part.kind == SubjectKind::Template && member != set.templates.end()) {
            set.templates.insert(std::next(member), TemplateId(name));
        }
    }
    // The copy fits what the original does, so those must fit it too.
    for (Socket& socket : project.sockets) {
        if (part.kind == SubjectKind::Socket && socket.rule &&
            std::ranges::count(socket.rule->fits, SocketId(part.id)) > 0) {
            socket.rule->fits.emplace_back(name);
        }
    }
    return withinLimits(std::move(project), {part.kind, name});
}

Project deletePart(Project project, const Subject& part) {
    withEntryOf(project, part, [](auto& list, auto entry) { list.erase(entry); });
    if (!hasPart(project, part)) {
        dropReferences(project, part);
    }
    return project;
}

Project movePart(Project project, const Subject& part, int places) {
    withEntryOf(project, part, [&](auto& list, auto entry) {
        const auto target = std::clamp<std::ptrdiff_t>(entry - list.begin() + places, 0, std::ssize(list) - 1);
        auto moved = *entry;
        list.erase(entry);
        list.insert(list.begin() + target, std::move(moved));
    });
    return project;
}

NewPartResult addTemplate(Project project, const std::optional<SetId>& set) {
    const SetId home = set.value_or(commonestSet(project).value_or(SetId("rooms")));
    const bool isCorridor = servesAsCorridors(project, home);
    return addTemplateTo(std::move(project), home, isCorridor);
}

NewPartResult addCorridor(Project project, const std::optional<SetId>& set) {
    const auto joinsRooms = [&](const TemplateSet& each) { return servesAsCorridors(project, each.id); };
    const TemplateSet* home = set ? findById(project.sets, *set) : nullptr;
    if (home == nullptr || isUsedBy(project, home->id, SubjectKind::Room)) {
        const auto first = std::ranges::find_if(project.sets, joinsRooms);
        home = first == project.sets.end() ? nullptr : &*first;
    }
    const SetId id = home != nullptr ? home->id : SetId("corridors");
    return addTemplateTo(std::move(project), id, true);
}

NewPartResult addSet(Project project, std::vector<TemplateId> members) {
    const SetId id(freePartName(project, SubjectKind::Set, "set"));
    project.sets.push_back({id, std::move(members)});
    return withinLimits(std::move(project), Subject::of(id));
}

NewPartResult addSocket(Project project) {
    using enum SocketSymbol;
    const SocketId id(freePartName(project, SubjectKind::Socket, "socket"));
    const Colour colour = leastUsed(project.sockets, socketColours, &Socket::colour);
    const SocketSymbol symbol = leastUsed(
        project.sockets, std::array{Circle, Triangle, Square, Diamond, Star, Cross, Moon, Skull}, &Socket::symbol);
    project.sockets.push_back({id, colour, symbol});
    fitWildcards(project.sockets, project.sockets.size() - 1);
    return withinLimits(std::move(project), Subject::of(id));
}

NewPartResult addFloor(Project project) {
    const Floor last = project.floors.empty() ? Floor{} : *project.floors.back();
    const SetId set = likelySet(project, last, nullptr).value_or(SetId());
    const Room start{.id = RoomId("start"), .set = set, .role = RoomRole::Start};
    const Room goal{.id = RoomId("goal"), .set = set, .role = RoomRole::Goal};
    const Connection way{ConnectionId(connectionName(start.id, goal.id)), start.id, goal.id,
                         likelyCorridor(project, last, start, goal)};
    const FloorId id(freePartName(project, SubjectKind::Floor, "floor"));
    project.floors.emplace_back(Floor{.id = id,
                                      .minDistance = way.corridor ? last.minDistance : 0,
                                      .rooms = {start, goal},
                                      .connections = {way},
                                      .theme = last.theme});
    return withinLimits(std::move(project), Subject::of(id));
}

void setMembership(Project& project, const SetId& set, const TemplateId& drawn, bool isMember) {
    if (const auto index = indexOf(project.sets, set)) {
        std::vector<TemplateId>& members = project.sets[*index].templates;
        if (!isMember) {
            std::erase(members, drawn);
        } else if (std::ranges::find(members, drawn) == members.end()) {
            members.push_back(drawn);
        }
    }
}

} // namespace warren
