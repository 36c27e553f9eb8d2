#include "editor/graph/graph_properties.h"

#include "core/edit/graph_edits.h"
#include "editor/fixtures/fixture_forms.h"
#include "editor/forms/fields_editor.h"
#include "editor/forms/qt_text.h"
#include "editor/graph/graph_commands.h"
#include "editor/graph/graph_painting.h"
#include "editor/look/icons.h"

#include <QPushButton>

#include <set>

namespace warren {
namespace {

template <class Entry, class IdType>
Edited<Entry> selectedEntries(GraphSession& session, std::vector<Entry> Floor::* list,
                              std::vector<IdType> GraphPart::* ids) {
    return {[&session, list, ids](const auto& visit) {
                const Floor* floor = session.document().currentFloor();
                if (floor != nullptr && !(session.selected().*ids).empty()) {
                    forEachWithId(floor->*list, session.selected().*ids, visit);
                }
            },
            [&session, list, ids](Project& project, const auto& change) {
                forEachWithId(editFloor(project, session.floorId()).*list, session.selected().*ids, change);
            }};
}

/// The name row for one selected thing, and a count for several.
void addNameOrCount(Form& form, GraphSession& session, SubjectKind kind, const QString& id, const QString& several) {
    const auto count = [&session, kind] {
        return std::ranges::count(session.document().selection().subjects, kind, &Subject::kind);
    };
    form.addNote([count, several] { return count() > 1 ? several.arg(count()) : QString(); });
    form.addName(
        id,
        [&session, kind, count]() -> std::optional<Subject> {
            if (count() != 1) {
                return std::nullopt;
            }
            return *std::ranges::find(session.document().selection().subjects, kind, &Subject::kind);
        },
        [&session](const Project&, const Subject& subject, const std::string& name) {
            return graph_commands::renamed(session, subject, name).transform([](const GraphEdit& edit) {
                return edit.project;
            });
        });
}

ChoiceProperty roomRoleProperty(GraphSession& session) {
    ChoiceProperty role = selectedRooms(session).keyword(
        {"room.role", QObject::tr("Role"), QObject::tr("The party begins in the start and finishes in the goal.")},
        &Room::role, {QObject::tr("None"), QObject::tr("Start"), QObject::tr("Goal")});
    role.property.write = [&session](Project& project, const std::string& word) {
        setRoomRole(editFloor(project, session.floorId()), session.selected().rooms,
                    enumOfKeyword<RoomRole>(word).value_or(RoomRole::None));
    };
    return role;
}

/// The templates that every selected room's set has.
std::vector<Choice> pinChoices(GraphSession& session) {
    const std::vector<SetId> used = selectedRooms(session).each(&Room::set);
    const std::set<SetId> sets(used.begin(), used.end());
    std::map<TemplateId, std::set<SetId>> holders;
    for (const TemplateSet& set : session.document().project().sets) {
        if (sets.contains(set.id)) {
            for (const TemplateId& drawn : set.templates) {
                holders[drawn].insert(set.id);
            }
        }
    }
    std::vector<Choice> choices{{"", QObject::tr("Any in the set")}};
    for (const auto& [drawn, holding] : holders) {
        if (holding == sets) {
            choices.push_back({drawn.text(), qtText(drawn)});
        }
    }
    return choices;
}

} // namespace

Edited<Room> selectedRooms(GraphSession& session) {
    return selectedEntries(session, &Floor::rooms, &GraphPart::rooms);
}

Edited<Connection> selectedConnections(GraphSession& session) {
    return selectedEntries(session, &Floor::connections, &GraphPart::connections);
}

std::vector<Choice> setChoices(const Project& project) {
    const SetColours colours(project);
    std::vector<Choice> choices;
    choices.reserve(project.sets.size());
    for (const TemplateSet& set : project.sets) {
        choices.push_back({set.id.text(), qtText(set.id), colours.swatchOf(set.id)});
    }
    return choices;
}

std::vector<Choice> corridorChoices(const Project& project) {
    std::vector<Choice> choices = setChoices(project);
    choices.insert(choices.begin(), {"", QObject::tr("None: join directly")});
    return choices;
}

ChoiceProperty roomSetProperty(GraphSession& session) {
    return {{"room.set", QObject::tr("Set"), QObject::tr("The templates that the room is chosen from."),
             [&session] { return selectedRooms(session).each([](const Room& room) { return room.set.text(); }); },
             [&session](Project& project, const std::string& set) {
                 setRoomSet(project, session.floorId(), session.selected().rooms, SetId(set));
             }},
            [&session] { return setChoices(session.document().project()); }};
}

ChoiceProperty corridorProperty(GraphSession& session) {
    return {selectedConnections(session).optionalId(
                {"connection.corridor", QObject::tr("Corridor"),
                 QObject::tr("The set that the corridor between the two rooms is chosen from.")},
                &Connection::corridor),
            [&session] { return corridorChoices(session.document().project()); }};
}

ChoiceProperty compassProperty(GraphSession& session) {
    return {selectedConnections(session).property<std::string>(
                {"connection.direction", QObject::tr("Compass"),
                 QObject::tr("The way in which the second room lies from the first on the map.")},
                [](const Connection& link) { return std::string(link.direction ? keywordOf(*link.direction) : ""); },
                [](Connection& link, const std::string& word) { link.direction = enumOfKeyword<Facing>(word); }),
            [] {
                std::vector<Choice> choices = keywordChoices<Facing>(
                    {QObject::tr("North"), QObject::tr("East"), QObject::tr("South"), QObject::tr("West")});
                choices.insert(choices.begin(), {"", QObject::tr("Any way")});
                return choices;
            }};
}

Form* makeRoomForm(GraphSession& session) {
    auto* form = new Form(session.document());
    const Edited<Room> rooms = selectedRooms(session);
    form->addHeading(QObject::tr("Room"));
    addNameOrCount(*form, session, SubjectKind::Room, "room.name", QObject::tr("%1 rooms"));
    roomSetProperty(session).addTo(*form);
    roomRoleProperty(session).addTo(*form);
    form->addChoice(
        rooms.property<std::string>(
            {"room.template", QObject::tr("Template"), QObject::tr("Pins the room to one template of its set.")},
            [](const Room& room) { return room.pin ? room.pin->templateId.text() : std::string(); },
            [](Room& room, const std::string& drawn) {
                pinRoomTemplate(room, drawn.empty() ? std::nullopt : std::optional(TemplateId(drawn)));
            }),
        [&session] { return pinChoices(session); });
    form->addInteger(rooms.percent({"room.chance", QObject::tr("Chance %"),
                                    QObject::tr("Below 100, the room is optional: only this share of seeds have it.")},
                                   &Room::chance),
                     {0, 100, 5});
    addFieldsEditor(*form, session.document(), "room.fields", rooms.within(&Room::fields));
    return form;
}

Form* makeConnectionForm(GraphSession& session) {
    auto* form = new Form(session.document());
    const Edited<Connection> connections = selectedConnections(session);
    form->addHeading(QObject::tr("Connection"));
    addNameOrCount(*form, session, SubjectKind::Connection, "connection.name", QObject::tr("%1 connections"));
    form->addNote([connections] {
        const auto ends = connections.each([](const Connection& link) { return std::pair(&link.from, &link.to); });
        return ends.size() == 1 ? QObject::tr("From %1 to %2").arg(qtText(*ends[0].first), qtText(*ends[0].second))
                                : QString();
    });
    addDoorRows(*form, session);
    corridorProperty(session).addTo(*form);
    compassProperty(session).addTo(*form);
    auto* reverse = new QPushButton(icon("graph-reverse"), QObject::tr("Reverse"));
    reverse->setObjectName("connection.reverse");
    reverse->setToolTip(QObject::tr("A connection leaves its first room by an exit and enters its second by an "
                                    "entrance. This swaps the two."));
    QObject::connect(reverse, &QPushButton::clicked, &session, [&session] { graph_commands::reverse(session); });
    form->addRow(QObject::tr("Direction"), reverse);
    addFieldsEditor(*form, session.document(), "connection.fields", connections.within(&Connection::fields));
    return form;
}

} // namespace warren
