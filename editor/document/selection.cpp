#include "editor/document/selection.h"

#include "core/model/id_index.h"

namespace warren {
namespace {

template <class T, class IdType>
void keepCurrent(const std::vector<T>& list, IdType& id) {
    if (!indexOf(list, id)) {
        id = list.empty() ? IdType{} : list.front()->id;
    }
}

void followSubjects(Selection& selection) {
    // Backwards, so that the first subject has the last word.
    for (auto subject = selection.subjects.rbegin(); subject != selection.subjects.rend(); ++subject) {
        if (subject->kind == SubjectKind::Template) {
            selection.templateId = TemplateId(subject->id);
        } else if (subject->kind == SubjectKind::Floor) {
            selection.floor = FloorId(subject->id);
        } else if (!subject->floor.empty()) {
            selection.floor = subject->floor;
        }
    }
}

} // namespace

Selection fittedTo(const Project& project, Selection selection) {
    followSubjects(selection);
    keepCurrent(project.floors, selection.floor);
    keepCurrent(project.templates, selection.templateId);
    if (selection.subjects.empty()) {
        return selection;
    }
    selection.isProject = false;
    const Floor none;
    const Floor* current = findById(project.floors, selection.floor);
    const Floor& floor = current != nullptr ? *current : none;
    // Indexed only when asked about, since a floor may have thousands.
    std::optional<IdIndex<RoomId>> rooms;
    std::optional<IdIndex<ConnectionId>> connections;
    const auto exists = [&](const Subject& subject) {
        switch (subject.kind) {
        case SubjectKind::Socket:
            return indexOf(project.sockets, SocketId(subject.id)).has_value();
        case SubjectKind::Item:
            return indexOf(project.items, ItemId(subject.id)).has_value();
        case SubjectKind::Template:
            return indexOf(project.templates, TemplateId(subject.id)).has_value();
        case SubjectKind::Set:
            return indexOf(project.sets, SetId(subject.id)).has_value();
        case SubjectKind::Floor:
            return indexOf(project.floors, FloorId(subject.id)).has_value();
        case SubjectKind::Tileset:
            return indexOf(project.tilesets, TilesetId(subject.id)).has_value();
        case SubjectKind::Theme:
            return indexOf(project.themes, ThemeId(subject.id)).has_value();
        case SubjectKind::Room:
            return subject.floor == floor.id &&
                   (rooms ? *rooms : rooms.emplace(floor.rooms)).contains(RoomId(subject.id));
        case SubjectKind::Connection:
            return subject.floor == floor.id && (connections ? *connections : connections.emplace(floor.connections))
                                                    .contains(ConnectionId(subject.id));
        }
        return false;
    };
    std::erase_if(selection.subjects, std::not_fn(exists));
    return selection;
}

} // namespace warren
