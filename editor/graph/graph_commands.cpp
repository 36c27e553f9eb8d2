#include "editor/graph/graph_commands.h"

#include "core/arrange/free_spots.h"
#include "core/edit/graph_clipping.h"
#include "core/edit/graph_edits.h"
#include "core/edit/graph_names.h"
#include "core/io/project_file.h"
#include "editor/forms/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace warren::graph_commands {
namespace {

constexpr auto roomsMimeType = "application/x-warren-rooms";

} // namespace

void copy(GraphSession& session) {
    const Project clipping = graphClipping(session.positioned(), session.floorId(), session.selected().rooms);
    auto* data = new QMimeData;
    data->setData(roomsMimeType, QByteArray::fromStdString(writeProject(clipping)));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool clipboardHasRooms() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(roomsMimeType);
}

void paste(GraphSession& session, std::optional<QPointF> centre) {
    if (!clipboardHasRooms()) {
        return;
    }
    const QString label = QObject::tr("Paste Rooms");
    const auto clipping =
        readProject(QGuiApplication::clipboard()->mimeData()->data(roomsMimeType).toStdString(), "The clipboard");
    if (!clipping) {
        session.apply(label, std::unexpected(clipping.error().message()));
        return;
    }
    const Project project = session.positioned();
    Point offset;
    if (centre && !clipping->floors.empty()) {
        const Box bounds = positionBounds(*clipping->floors[0]);
        const QPointF middle = QPointF(bounds.left + bounds.right, bounds.top + bounds.bottom) / 2;
        offset = clearPasteOffset(*findById(project.floors, session.floorId()), *clipping->floors[0],
                                  snappedPosition(*centre - middle));
    }
    session.apply(label, pasteGraph(project, session.floorId(), *clipping, offset));
}

void duplicate(GraphSession& session) {
    const Project project = session.positioned();
    const Project clipping = graphClipping(project, session.floorId(), session.selected().rooms);
    const Point offset = clearPasteOffset(*findById(project.floors, session.floorId()), *clipping.floors[0], {});
    session.apply(QObject::tr("Duplicate Rooms"), pasteGraph(project, session.floorId(), clipping, offset));
}

void remove(GraphSession& session) {
    const GraphPart part = session.selected();
    session.apply(part.rooms.empty() ? QObject::tr("Delete Connections") : QObject::tr("Delete Rooms"),
                  deleteGraphPart(session.positioned(), session.floorId(), part));
}

void nudge(GraphSession& session, Point offset) {
    const std::vector<RoomId> rooms = session.selected().rooms;
    if (!rooms.empty() && session.isReady()) {
        session.document().apply(QObject::tr("Move Rooms"),
                                 moveRooms(session.positioned(), session.floorId(), rooms, offset),
                                 {.mergeKey = "graph.nudge"});
    }
}

void reverse(GraphSession& session) {
    const GraphPart part = session.selected();
    GraphResult result = reverseConnections(session.positioned(), session.floorId(), part.connections);
    if (result) {
        result->part.rooms = part.rooms;
    }
    session.apply(QObject::tr("Reverse Connections"), std::move(result));
}

void connectInOrder(GraphSession& session) {
    session.apply(QObject::tr("Connect Rooms"),
                  connectRooms(session.positioned(), session.floorId(), session.selected().rooms));
}

void addRoomNear(GraphSession& session, QPointF at) {
    FreeSpots spots;
    for (const GraphNode& node : session.scene().nodes) {
        spots.take(node.position);
    }
    const std::vector<RoomId> rooms = session.selected().rooms;
    const GraphNode* neighbour = rooms.size() == 1 ? session.scene().nodeOf(rooms[0]) : nullptr;
    const Point position = spots.nearest(neighbour != nullptr ? neighbour->position : snappedPosition(at));
    const auto from = neighbour != nullptr ? std::optional(rooms[0]) : std::nullopt;
    session.apply(QObject::tr("Add Room"), addRoom(session.positioned(), session.floorId(), position, from));
}

bool selectedRoomsHaveRole(const GraphSession& session, RoomRole role) {
    const std::vector<RoomId>& rooms = session.selected().rooms;
    if (rooms.empty()) {
        return false;
    }
    // Asked after every edit. Few rooms have a role, so this seldom looks beyond the first that is selected.
    std::unordered_set<RoomId> having;
    for (const Room& room : session.document().currentFloor()->rooms) {
        if (room.role == role) {
            having.insert(room.id);
        }
    }
    return std::ranges::all_of(rooms, [&](const RoomId& room) { return having.contains(room); });
}

void toggleRole(GraphSession& session, RoomRole role) {
    Project project = session.document().committed();
    setRoomRole(editFloor(project, session.floorId()), session.selected().rooms,
                selectedRoomsHaveRole(session, role) ? RoomRole::None : role);
    session.document().apply(QObject::tr("Change Role"), std::move(project));
}

GraphResult renamed(GraphSession& session, const Subject& subject, const std::string& name) {
    return subject.kind == SubjectKind::Room
               ? renameRoom(session.positioned(), subject.floor, RoomId(subject.id), name)
               : renameConnection(session.positioned(), subject.floor, ConnectionId(subject.id), name);
}

} // namespace warren::graph_commands
