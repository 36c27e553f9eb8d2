#include "editor/map/map_wording.h"

#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"

namespace warren {
namespace {

QStringList describeDoor(const FloorScene& scene, const PlacedDoor& door) {
    const Connection& connection = scene.floor().graph->connections[door.connection];
    QStringList lines{QObject::tr("Door from %1 to %2").arg(qtText(connection.from), qtText(connection.to))};
    const auto nameOf = [&](std::optional<std::uint16_t> socket) {
        return socket ? qtText(scene.catalogue().project.sockets[*socket].id) : QObject::tr("none");
    };
    if (door.fromSocket != door.toSocket) {
        lines << QObject::tr("Sockets: %1 and %2").arg(nameOf(door.fromSocket), nameOf(door.toSocket));
    } else if (door.fromSocket) {
        lines << QObject::tr("Socket: %1").arg(nameOf(door.fromSocket));
    }
    if (door.isGate && connection.door != DoorKind::Plain) {
        lines << QObject::tr("Kind: %1").arg(qtText(keywordOf(connection.door)));
    }
    return lines;
}

QStringList describeRoom(const FloorScene& scene, std::uint32_t index) {
    const PlacedRoom& placed = scene.floor().rooms[index];
    const FloorScene::RoomEntry& room = scene.rooms()[index];
    QString title = room.name;
    if (placed.isCorridor) {
        const Connection& connection = scene.floor().graph->connections[placed.source];
        title = QObject::tr("Corridor from %1 to %2").arg(qtText(connection.from), qtText(connection.to));
    } else if (room.role != RoomRole::None) {
        title += QString(" (%1)").arg(qtText(keywordOf(room.role)));
    }
    QString drawn = qtText(scene.catalogue().project.templates[placed.templateIndex]->id);
    if (placed.transform != Transform::Identity) {
        drawn += QString(" (%1)").arg(qtText(keywordOf(placed.transform)));
    }
    QStringList lines{title, QObject::tr("Template: %1").arg(drawn)};
    if (const auto& pin = placed.isCorridor ? std::nullopt : scene.floor().graph->rooms[placed.source].pin) {
        lines << (pin->at ? QObject::tr("Pinned in place") : QObject::tr("Template pinned"));
    }
    return lines;
}

QString durationText(double milliseconds) {
    if (milliseconds >= 1000) {
        return QObject::tr("%1 s").arg(milliseconds / 1000, 0, 'f', 1);
    }
    return QObject::tr("%1 ms").arg(milliseconds, 0, 'f', milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0);
}

} // namespace

QStringList describeTile(const FloorScene& scene, Point tile) {
    if (const PlacedDoor* door = scene.doorAt(tile)) {
        return describeDoor(scene, *door);
    }
    const auto room = scene.roomAt(tile);
    return room ? describeRoom(scene, *room) : QStringList();
}

QString runSummary(const GenerationController& controller) {
    if (controller.state() != GenerationController::State::Idle) {
        return controller.state() == GenerationController::State::Running ? QObject::tr("Generating\u2026")
                                                                          : QObject::tr("Cancelled");
    }
    if (!controller.isUpToDate()) {
        return controller.latest() ? QObject::tr("No floor") : QString();
    }
    std::size_t rooms = 0;
    for (const FloorLayout& floor : controller.latest()->outcome.layout.floors) {
        rooms += floor.graph->rooms.size();
    }
    return QObject::tr("%1 in %2").arg(qtText(counted(rooms, "room")), durationText(controller.latest()->milliseconds));
}

QString emptyMapNotice(const Floor* floor, const GenerationController& controller) {
    if (floor == nullptr) {
        return QObject::tr("Add a floor to see its map.");
    }
    if (floor->rooms.empty()) {
        return QObject::tr("Add rooms in the graph to see them here.");
    }
    const bool hasFailed = controller.state() == GenerationController::State::Idle && controller.latest();
    return hasFailed ? QObject::tr("The map appears here once the errors are mended.") : QString();
}

} // namespace warren
