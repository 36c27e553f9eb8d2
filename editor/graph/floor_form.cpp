#include "core/edit/parts.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/graph/graph_properties.h"

namespace warren {

Form* makeFloorForm(GraphSession& session) {
    Document& document = session.document();
    auto* form = new Form(document);
    const Edited<Floor> floors = partsInHand(document, &Project::floors);
    form->addHeading(QObject::tr("Floor"));
    form->addName("floor.name", [&document] { return lonePartInHand<FloorId>(document); }, renamePart);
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
    const Range<int> bound{0, limits::coordinate, 10, QObject::tr("No limit")};
    const QString inTiles = QObject::tr("Of the map, in tiles.");
    form->addInteger(floors.optionalCount({"floor.maxWidth", QObject::tr("Max width"), inTiles}, &Floor::maxWidth),
                     bound);
    form->addInteger(floors.optionalCount({"floor.maxHeight", QObject::tr("Max height"), inTiles}, &Floor::maxHeight),
                     bound);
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
