#include "core/edit/references.h"

namespace warren {
namespace {

// Each `visitReferences` calls `visit(holder, user)`, where the holder is an id, an optional id, a list, a pin or a
// tile.

template <class Visit>
void visitReferences(Socket& socket, Visit visit) {
    if (socket.rule) {
        visit(socket.rule->fits, Subject::of(socket.id));
    }
}

template <class Visit>
void visitReferences(TemplateSet& set, Visit visit) {
    visit(set.templates, Subject::of(set.id));
    visit(set.theme, Subject::of(set.id));
}

template <class Visit>
void visitReferences(ArtTheme& theme, Visit visit) {
    visit(theme.tiles, Subject::of(theme.id));
}

template <class Visit>
void visitReferences(RoomTemplate& drawn, Visit visit) {
    const Subject user = Subject::of(drawn.id);
    visit(drawn.doors.simple.socket, user);
    for (DoorLine& line : drawn.doors.lines) {
        visit(line.socket, user);
    }
    for (ArtLayer& layer : drawn.art) {
        for (const Point cell : layer.cells.box().points()) {
            visit(layer.cells[cell], user);
        }
    }
}

template <class Visit>
void visitReferences(Floor& floor, Visit visit) {
    visit(floor.theme, Subject::of(floor.id));
    for (Room& room : floor.rooms) {
        const Subject user = Subject::of(floor.id, room.id);
        visit(room.set, user);
        visit(room.pin, user);
        for (Fixture& fixture : room.fixtures) {
            visit(fixture.item, user);
            visit(fixture.pin, user);
        }
    }
    for (Connection& connection : floor.connections) {
        const Subject user = Subject::of(floor.id, connection.id);
        visit(connection.corridor, user);
        visit(connection.key, user);
    }
    for (ExtraRooms& rule : floor.extraRooms) {
        const Subject user = Subject::of(floor.id);
        visit(rule.set, user);
        visit(rule.corridor, user);
        visit(rule.offSets, user);
    }
}

/// A part that the visit leaves as it was keeps its storage, which undo steps share.
template <class T, class Visit>
void visitReferences(Shared<T>& shared, Visit visit) {
    T copy = *shared;
    visitReferences(copy, visit);
    if (copy != *shared) {
        shared = std::move(copy);
    }
}

template <class Visit>
void visitReferences(Project& project, Visit visit) {
    const auto visitEach = [&](auto& list) {
        for (auto& entry : list) {
            visitReferences(entry, visit);
        }
    };
    visitEach(project.sockets);
    visitEach(project.templates);
    visitEach(project.sets);
    visitEach(project.floors);
    visitEach(project.themes);
}

/// Calls `use` on each id in the holder that names `part`.
template <class Holder, class Use>
void forEachMention(Holder& holder, const Subject& part, Use use) {
    if constexpr (requires { holder.text(); }) {
        if (holder.text() == part.id && Subject::of(holder) == part) {
            use(holder);
        }
    } else if constexpr (requires { holder.templateId; }) {
        forEachMention(holder.templateId, part, use);
    } else if constexpr (requires { holder.tileset; }) {
        forEachMention(holder.tileset, part, use);
    } else if constexpr (requires { holder.has_value(); }) {
        if (holder) {
            forEachMention(*holder, part, use);
        }
    } else {
        for (auto& id : holder) {
            forEachMention(id, part, use);
        }
    }
}

template <class Holder>
bool mentions(Holder& holder, const Subject& part) {
    bool found = false;
    forEachMention(holder, part, [&](const auto& /*id*/) { found = true; });
    return found;
}

} // namespace

std::vector<Subject> usersOf(const Project& project, const Subject& part) {
    std::vector<Subject> users;
    Project walked = project;
    visitReferences(walked, [&](auto& holder, const Subject& user) {
        if (user != part && mentions(holder, part) && (users.empty() || users.back() != user)) {
            users.push_back(user);
        }
    });
    return users;
}

void redirectReferences(Project& project, const Subject& part, const std::string& name) {
    visitReferences(project, [&](auto& holder, const Subject& /*user*/) {
        forEachMention(holder, part, [&]<class Tag>(Id<Tag>& id) { id = Id<Tag>(name); });
    });
}

void dropReferences(Project& project, const Subject& part) {
    if (part.kind == SubjectKind::Set || part.kind == SubjectKind::Item) {
        return;
    }
    visitReferences(project, [&](auto& holder, const Subject& /*user*/) {
        if constexpr (requires { holder.begin(); }) {
            std::erase_if(holder, [&](auto& id) { return mentions(id, part); });
        } else if (mentions(holder, part)) {
            holder = {};
        }
    });
}

} // namespace warren
