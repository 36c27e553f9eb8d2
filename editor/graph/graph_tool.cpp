#include "editor/graph/graph_tool.h"

#include "core/edit/graph_edits.h"
#include "editor/graph/graph_gestures.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {

GraphHit GraphTool::hitAt(QPointF at) const {
    GraphHit hit = graphHitAt(session_.scene(), at, host_.scale());
    if (hit.isRoom() && mode_ == Mode::Build) {
        hit.kind = GraphHit::Kind::Rim;
    }
    return hit;
}

std::unique_ptr<Gesture> GraphTool::press(const PointerEvent& event) {
    if (event.button != Qt::LeftButton || !session_.isReady()) {
        return nullptr;
    }
    const GraphHit hit = hitAt(event.at);
    if (hit.kind == GraphHit::Kind::Node) {
        return graphMoveGesture(session_, hit.subject, event);
    }
    if (hit.kind == GraphHit::Kind::Rim) {
        return graphConnectGesture(session_, hit.subject, host_.scale());
    }
    return !hit && mode_ == Mode::Build ? graphAddGesture(session_, event) : graphSelectGesture(session_, hit, event);
}

bool GraphTool::doubleClick(const PointerEvent& event) {
    if (event.button != Qt::LeftButton || !session_.isReady()) {
        return false;
    }
    const GraphHit hit = hitAt(event.at);
    // While building, the first click may have just added the room, and the second may begin a drag from it.
    if (hit.isRoom() && (mode_ == Mode::Build || event.shift() || event.control())) {
        return false;
    }
    if (hit.isRoom()) {
        host_.openRoom(RoomId(hit.subject.id));
    } else if (hit) {
        session_.apply(QObject::tr("Insert Room"), insertRoom(session_.positioned(), session_.floorId(),
                                                              ConnectionId(hit.subject.id), newRoomPosition(event)));
    } else {
        graphAddGesture(session_, event)->finish(event);
    }
    return true;
}

void GraphTool::paint(QPainter& painter) const {
    const GraphHit hit = hovered();
    if (pointer_ && !hit && mode_ == Mode::Build && session_.isReady()) {
        paintGhostNode(painter, newRoomPosition(*pointer_));
    }
    if (!hit.isRoom()) {
        return;
    }
    const QRectF box = session_.scene().nodeOf(RoomId(hit.subject.id))->box().adjusted(-2, -2, 2, 2);
    const double radius = std::min(4.5 / host_.scale(), 12.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, radius / 3));
    painter.setBrush(hit.kind == GraphHit::Kind::Rim ? theme().accent : theme().canvas);
    for (const Facing facing : allFacings) {
        const Point step = stepTowards(facing);
        painter.drawEllipse(box.center() + QPointF(step.x * box.width(), step.y * box.height()) / 2, radius, radius);
    }
}

Qt::CursorShape GraphTool::cursor() const {
    switch (hovered().kind) {
    case GraphHit::Kind::Node:
        return Qt::SizeAllCursor;
    case GraphHit::Kind::Rim:
        return Qt::CrossCursor;
    case GraphHit::Kind::Link:
        return Qt::PointingHandCursor;
    case GraphHit::Kind::Nothing:
        break;
    }
    return Qt::ArrowCursor;
}

QString GraphTool::hint() const {
    switch (hovered().kind) {
    case GraphHit::Kind::Node:
        return QObject::tr("Drag to move (Shift: one axis, Ctrl: no snap). Double-click to open its template.");
    case GraphHit::Kind::Rim:
        return QObject::tr("Drag to another room to connect, or to empty space to add a connected room.");
    case GraphHit::Kind::Link:
        return QObject::tr("Click to select. Double-click to insert a room.");
    case GraphHit::Kind::Nothing:
        break;
    }
    return mode_ == Mode::Build ? QObject::tr("Click to add a room. Drag from a room to connect.")
                                : QObject::tr("Double-click to add a room. Drag from a room's rim to connect.");
}

} // namespace warren
