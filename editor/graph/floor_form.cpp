#include "core/edit/parts.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/graph/graph_properties.h"

namespace warren {
namespace {

/// The selected floors, or with none the current one.
std::vector<FloorId> floorsInHand(const Document& document) {
    const std::vector<FloorId> selected = document.selection().ids<FloorId>();
    return selected.empty() && document.currentFloor() != nullptr ? std::vector{document.selection().floor} : selected;
}

void addFloorBound(Form& form, const Edited<Floor>& floors, const PropertyWords& words,
                   std::optional<int> Floor::* bound) {
    form.addInteger(floors.property<int>(
                        words, [bound](const Floor& floor) { return (floor.*bound).value_or(0); },
                        [bound](Floor& floor, const int& tiles) {
                            floor.*bound = tiles > 0 ? std::optional(tiles) : std::nullopt;
                        }),
                    {0, limits::coordinate, 10, QObject::tr("No limit")});
}

} // namespace

Edited<Floor> editedFloors(Document& document) {
    return {[&document](const auto& visit) {
                for (const FloorId& floor : floorsInHand(document)) {
                    visit(*findById(document.project().floors, floor));
                }
            },
            [&document](Project& project, const auto& change) {
                for (const FloorId& floor : floorsInHand(document)) {
                    change(editFloor(project, floor));
                }
            }};
}

Form* makeFloorForm(GraphSession& session) {
    Document& document = session.document();
    auto* form = new Form(document);
    const Edited<Floor> floors = editedFloors(document);
    form->addHeading(QObject::tr("Floor"));
    form->addName(
        "floor.name",
        [&document] {
            const std::vector<FloorId> ids = floorsInHand(document);
            return ids.size() == 1 ? std::optional(Subject::of(ids[0])) : std::nullopt;
        },
        renamePart);
    form->addInteger(floors.plain({"floor.minDistance", QObject::tr("Min distance"),
                                   QObject::tr("Between rooms that share no door: at 0 they may share a wall, at 1 "
                                               "they may touch, and 2 leaves one empty tile.")},
                                  &Floor::minDistance),
                     {0, limits::minDistance});
    floors
        .keyword({"floor.repeat", QObject::tr("Repeats"),
                  QObject::tr("Whether rooms may have the same template. Corridors always may.")},
                 &Floor::repeat, {QObject::tr("Allowed"), QObject::tr("Not in neighbours"), QObject::tr("Never")})
        .addTo(*form);
    floors
        .keyword({"floor.spread", QObject::tr("Spread"), QObject::tr("Whether rooms huddle together or reach out.")},
                 &Floor::spread, {QObject::tr("Balanced"), QObject::tr("Compact"), QObject::tr("Sprawling")})
        .addTo(*form);
    addFloorBound(*form, floors, {"floor.maxWidth", QObject::tr("Max width"), QObject::tr("Of the map, in tiles.")},
                  &Floor::maxWidth);
    addFloorBound(*form, floors, {"floor.maxHeight", QObject::tr("Max height"), QObject::tr("Of the map, in tiles.")},
                  &Floor::maxHeight);
    form->addNote([floors] {
        const auto sizes = floors.each([](const Floor& floor) {
            return counted(floor.rooms.size(), "room") + ", " + counted(floor.connections.size(), "connection");
        });
        return sizes.size() == 1 ? qtText(sizes[0]) : QString();
    });
    addExtraRoomsEditor(*form, session);
    return form;
}

} // namespace warren
