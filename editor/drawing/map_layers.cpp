#include "editor/drawing/map_layers.h"

#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/tile_fill.h"

#include <QPainter>

namespace warren {
namespace {

/// The part of a door from `near` to `far`, as shares of the way through it.
QRectF sliceOf(const PlacedDoor& door, double near, double far) {
    if (stepTowards(door.facing) < Point{}) {
        std::tie(near, far) = std::pair(1 - far, 1 - near);
    }
    const QRectF area = areaOf(door.tiles);
    return isHorizontalWall(door.facing) ? area.adjusted(0, near, 0, far - 1) : area.adjusted(near, 0, far - 1, 0);
}

struct DoorLeaf {
    QRectF area;
    const Socket* socket = nullptr;
};

/// A door whose sides differ in socket has a leaf for each.
std::vector<DoorLeaf> visibleLeaves(const MapFrame& frame) {
    const std::vector<Socket>& sockets = frame.scene.catalogue().project.sockets;
    const auto socketAt = [&](std::optional<std::uint16_t> index) { return index ? &sockets[*index] : nullptr; };
    const Box visible = frame.viewport.visibleTiles().grown(2);
    const double scale = frame.viewport.scale;
    // Among small tiles, a plain door thickens, and one with a socket swells so that its symbol can be made out.
    const double inset = std::clamp(0.5 - 2.5 / scale, 0.0, 0.3);
    const double swell = std::clamp((13 / scale - 1) / 2, 0.0, 0.4);
    std::vector<DoorLeaf> leaves;
    for (const PlacedDoor& door : frame.scene.floor().doors) {
        if (gapBetween(door.tiles, visible) > 0) {
            continue;
        }
        if (door.fromSocket != door.toSocket) {
            leaves.push_back({sliceOf(door, -0.3, 0.5), socketAt(door.fromSocket)});
            leaves.push_back({sliceOf(door, 0.5, 1.3), socketAt(door.toSocket)});
        } else if (door.fromSocket) {
            leaves.push_back({grown(areaOf(door.tiles), swell), socketAt(door.fromSocket)});
        } else {
            leaves.push_back({sliceOf(door, inset, 1 - inset)});
        }
    }
    return leaves;
}

} // namespace

QColor floorColourOf(const MapFrame& frame, std::uint32_t index) {
    const FloorScene::RoomEntry& room = frame.scene.rooms()[index];
    const MapPalette& palette = frame.palette;
    const QColor& base = frame.scene.floor().rooms[index].isCorridor ? palette.corridor : palette.floor;
    if (room.socket != nullptr) {
        return blended(base, toQColor(room.socket->colour), 0.17F);
    }
    if (room.role != RoomRole::None) {
        return blended(base, room.role == RoomRole::Start ? palette.start : palette.goal, 0.14F);
    }
    return base;
}

void paintTileLayer(QPainter& painter, const MapFrame& frame) {
    std::vector<RoomToPaint> rooms;
    rooms.reserve(frame.rooms.size());
    const bool showsDoorways = frame.viewport.scale >= 1.5;
    for (const std::uint32_t index : frame.rooms) {
        const FloorScene::RoomEntry& room = frame.scene.rooms()[index];
        rooms.push_back({room.geometry.get(), frame.scene.floor().rooms[index].origin, floorColourOf(frame, index),
                         showsDoorways ? room.doorways : std::span<const Doorway>()});
    }
    if (frame.viewport.scale >= 4) {
        TileFill rock(painter, frame.viewport, frame.viewport.scale * 0.6);
        for (const RoomToPaint& room : rooms) {
            rock.add(room.geometry->body, room.origin, frame.palette.rock);
        }
    }
    paintRooms(painter, frame.viewport, frame.palette, rooms);
}

void paintDoorLayer(QPainter& painter, const MapFrame& frame) {
    const Viewport& viewport = frame.viewport;
    if (viewport.scale < 1.5) {
        return;
    }
    const std::vector<DoorLeaf> leaves = visibleLeaves(frame);
    if (const double ink = inkWidth(viewport.scale); ink > 0) {
        TileFill frames(painter, viewport, ink);
        for (const DoorLeaf& leaf : leaves) {
            frames.add(leaf.area, frame.palette.ink);
        }
    }
    {
        TileFill panels(painter, viewport);
        for (const DoorLeaf& leaf : leaves) {
            panels.add(leaf.area, leaf.socket != nullptr ? toQColor(leaf.socket->colour) : frame.palette.door);
        }
    }
    for (const DoorLeaf& leaf : leaves) {
        if (leaf.socket != nullptr && viewport.scale >= 5) {
            paintSocketSymbol(painter, leaf.socket->symbol, viewport.toPixels(grown(leaf.area, -0.12)),
                              inkOn(toQColor(leaf.socket->colour)));
        }
    }
}

MapLayers schematicLayers(MapLayer labels) {
    return {paintTileLayer, paintDoorLayer, std::move(labels)};
}

MapLayer highlightLayer(std::vector<bool> marked, QColor MapPalette::* colour) {
    return [marked = std::move(marked), colour](QPainter& painter, const MapFrame& frame) {
        const QColor& strong = frame.palette.*colour;
        const QColor tint = withAlpha(strong, frame.viewport.scale < 1.5 ? 0.6F : 0.2F);
        for (const bool isRing : {false, true}) {
            TileFill fill(painter, frame.viewport, isRing ? 1 : 0);
            for (const std::uint32_t index : frame.rooms) {
                if (index < marked.size() && marked[index]) {
                    const RoomGeometry& geometry = *frame.scene.rooms()[index].geometry;
                    fill.add(isRing ? geometry.rim : geometry.body, frame.scene.floor().rooms[index].origin,
                             isRing ? strong : tint);
                }
            }
        }
    };
}

void paintFloor(QPainter& painter, const FloorScene& scene, const Viewport& viewport, const MapPalette& palette,
                const MapLayers& layers) {
    // Marks keep a least size in pixels, so they can reach in from rooms just outside.
    const int reach = 1 + static_cast<int>(12 / viewport.scale);
    const MapFrame frame{scene, palette, viewport, scene.roomsIn(viewport.visibleTiles().grown(reach))};
    for (const MapLayer& layer : layers) {
        painter.save();
        layer(painter, frame);
        painter.restore();
    }
}

} // namespace warren
