#include "editor/templates/board/door_tool.h"

#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "core/edit/tile_strokes.h"
#include "editor/drawing/viewport.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_marks.h"

#include <QLineF>

namespace warren {
namespace {

constexpr double handleReach = 0.3;

/// Where doors overlap, a selected one is preferred, and then the one drawn last.
std::optional<std::size_t> doorUnder(const DrawingBoard& board, Point cell) {
    const std::vector<DoorLine>& lines = board.shown().room.doors.lines;
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].tiles().contains(cell - board.shown().origin)) {
            found = index;
            if (std::ranges::binary_search(board.selectedDoors(), index)) {
                break;
            }
        }
    }
    return found;
}

/// The middles of the first and the last edge of the one selected door, on the canvas.
std::optional<QLineF> doorHandles(const DrawingBoard& board) {
    if (board.selectedDoors().size() != 1) {
        return std::nullopt;
    }
    const Box tiles = board.shown().room.doors.lines[board.selectedDoors().front()].tiles();
    const Side* side = sideAlong(board.shape().outline, tiles);
    if (side == nullptr) {
        return std::nullopt;
    }
    const QRectF area = areaOf(tiles + board.shown().origin);
    const QPointF reach = isHorizontalWall(side->facing) ? QPointF(area.width() / 2, 0) : QPointF(0, area.height() / 2);
    return QLineF(area.center() - reach, area.center() + reach);
}

void paintDoorHandles(QPainter& painter, const DrawingBoard& board) {
    if (const auto handles = doorHandles(board)) {
        paintHandle(painter, handles->p1());
        paintHandle(painter, handles->p2());
    }
}

Drawing withDoorOn(Drawing drawing, std::size_t door, Box tiles) {
    DoorLine& line = drawing.room.doors.lines[door];
    if (tiles != line.tiles()) {
        line = placedOn(line, tiles);
        line.length = std::min(line.length, line.tileCount());
    }
    return drawing;
}

} // namespace

bool clickDoor(DrawingBoard& board, const PointerEvent& event) {
    const auto door = doorUnder(board, event.cell());
    if (door) {
        std::vector<std::size_t> doors = board.selectedDoors();
        if (!event.shift() && !event.control()) {
            doors = {*door};
        } else if (std::erase(doors, *door) == 0) {
            doors.push_back(*door);
        }
        board.selectDoors(std::move(doors));
    }
    return door.has_value();
}

std::optional<Point> DoorTool::endOppositeHandle(QPointF at) const {
    if (const auto handles = doorHandles(board())) {
        const Box tiles = board().shown().room.doors.lines[board().selectedDoors().front()].tiles();
        if (QLineF(at, handles->p1()).length() < handleReach) {
            return tiles.bottomRight();
        }
        if (QLineF(at, handles->p2()).length() < handleReach) {
            return tiles.topLeft();
        }
    }
    return std::nullopt;
}

std::optional<BoardTool::Drag> DoorTool::begin(const PointerEvent& event) {
    const Point tile = tileOf(event);
    if (event.button == Qt::RightButton) {
        return beginErase();
    }
    if (const auto fixedEnd = endOppositeHandle(event.at); fixedEnd && !event.shift()) {
        return beginStretch(*fixedEnd);
    }
    if (const auto door = doorUnder(board(), event.cell()); door && !event.shift()) {
        return beginCarry(*door, tile);
    }
    return draggedDoor(board().shape().outline, tile, tile) ? beginDraw(tile) : beginBox(tile);
}

BoardTool::Drag DoorTool::beginDraw(Point start) {
    // A click beside the wall is more likely meant to deselect, and one on a door to select it.
    const bool clickDraws =
        board().shape().outline.contains(start) && !doorUnder(board(), start + board().shown().origin);
    const auto update = [=, this](const PointerEvent& now) {
        const auto tiles = draggedDoor(board().shape().outline, start, tileOf(now));
        if (tiles && (now.dragged || clickDraws)) {
            const DoorLine line{.length = board().options().doorLength, .socket = board().options().socket};
            const Drawing& before = board().committed();
            board().preview(Drawing{withDoorAdded(before.room, placedOn(line, *tiles)), before.origin});
            board().selectDoors({board().shown().room.doors.lines.size() - 1});
        }
    };
    const auto finish = [=, this, before = board().committed().room.doors.mode](const PointerEvent& now) {
        board().commit(before == DoorMode::Hybrid ? tr("Add Door Line") : tr("Add Door"));
        if (!now.dragged && !clickDraws && !clickDoor(board(), now)) {
            board().selectDoors({});
        }
        if (board().shown().room.doors.mode != before) {
            emit board().announced(tr("The room now has manual doors: only those that you draw."));
        }
    };
    return {update, finish};
}

BoardTool::Drag DoorTool::beginCarry(std::size_t door, Point start) {
    const Box held = board().committed().room.doors.lines[door].tiles();
    const int grip = std::max(start.x - held.left, start.y - held.top);
    const auto update = [=, this](const PointerEvent& now) {
        if (!now.dragged) {
            return;
        }
        if (!std::ranges::binary_search(board().selectedDoors(), door)) {
            board().selectDoors({door});
        }
        const Outline& outline = board().shape().outline;
        Drawing drawing = board().committed();
        for (const std::size_t index : board().selectedDoors()) {
            const Box tiles = drawing.room.doors.lines[index].tiles();
            const auto moved = index == door ? carriedDoor(outline, tiles, grip, tileOf(now))
                                             : carriedDoor(outline, tiles, 0, tiles.topLeft() + tileOf(now) - start);
            drawing = withDoorOn(std::move(drawing), index, moved.value_or(tiles));
        }
        board().preview(std::move(drawing));
    };
    const auto finish = [this](const PointerEvent& now) {
        board().commit(tr("Move Doors"));
        if (!now.dragged) {
            clickDoor(board(), now);
        }
    };
    return {update, finish};
}

BoardTool::Drag DoorTool::beginStretch(Point fixedEnd) {
    const std::size_t door = board().selectedDoors().front();
    const Box held = board().committed().room.doors.lines[door].tiles();
    const auto update = [=, this](const PointerEvent& now) {
        if (now.dragged) {
            const Box tiles = stretchedDoor(board().shape().outline, held, fixedEnd, tileOf(now));
            board().preview(withDoorOn(board().committed(), door, tiles));
        }
    };
    return {update, [this](const PointerEvent&) { board().commit(tr("Resize Door")); },
            [this](QPainter& painter) { paintDoorHandles(painter, board()); }};
}

BoardTool::Drag DoorTool::beginErase() {
    board().selectDoors({});
    const auto path = std::make_shared<std::vector<Point>>();
    const auto update = [this, path](const PointerEvent& now) {
        if (path->empty() || path->back() != tileOf(now)) {
            path->push_back(tileOf(now));
            const Drawing& before = board().committed();
            board().preview(Drawing{withoutDoorsAt(before.room, pathTiles(*path)), before.origin});
        }
    };
    const auto finish = [this, before = board().committed().room.doors.mode](const PointerEvent&) {
        board().commit(tr("Erase Doors"));
        if (board().shown().room.doors.mode != before) {
            emit board().announced(tr("The room now has hybrid doors: lines that cover the places left."));
        }
    };
    return {update, finish, [this, path](QPainter& painter) {
                paintFrame(painter, Box::at(path->back() + board().shown().origin), theme().error);
            }};
}

BoardTool::Drag DoorTool::beginBox(Point start) {
    const auto finish = [this, start](const PointerEvent& now) {
        std::vector<std::size_t> doors;
        if (now.shift() || now.control()) {
            doors = board().selectedDoors();
        }
        const std::vector<DoorLine>& lines = board().shown().room.doors.lines;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (!intersection(lines[index].tiles(), Box::spanning(start, tileOf(now))).empty()) {
                doors.push_back(index);
            }
        }
        board().selectDoors(std::move(doors));
    };
    const auto paintBox = [this, start](QPainter& painter) {
        if (hovered() != nullptr && hovered()->dragged) {
            paintFrame(painter, Box::spanning(start + board().shown().origin, hovered()->cell()), theme().accent,
                       Qt::DashLine);
        }
    };
    return {[](const PointerEvent&) {}, finish, paintBox};
}

void DoorTool::paint(QPainter& painter) const {
    if (hovered() != nullptr && !endOppositeHandle(hovered()->at)) {
        const Drawing& drawing = board().shown();
        const Point tile = tileOf(*hovered());
        if (const auto door = doorUnder(board(), hovered()->cell()); door && !hovered()->shift()) {
            paintFrame(painter, drawing.room.doors.lines[*door].tiles() + drawing.origin, theme().text);
        } else if (const auto tiles = draggedDoor(board().shape().outline, tile, tile)) {
            const Socket* socket =
                findById(board().document().project().sockets, board().options().socket.value_or(SocketId()));
            paintTileGhost(painter, (*tiles + drawing.origin).points(),
                           socket != nullptr ? toQColor(socket->colour) : mapPalette().door);
        }
    }
    paintDoorHandles(painter, board());
}

Qt::CursorShape DoorTool::cursor() const {
    if (hovered() == nullptr || hovered()->shift()) {
        return Qt::CrossCursor;
    }
    if (endOppositeHandle(hovered()->at)) {
        return doorHandles(board())->dx() > 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return doorUnder(board(), hovered()->cell()) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

QString DoorTool::hint() const {
    const std::array hints{
        tr("Doors may lie anywhere. Drag along a wall to place your own instead, or right-drag to rule places out."),
        tr("Drag along a wall to add a door. Drag a door or its ends to change it. Right-click removes."),
        tr("Drag along a wall to add a line; Shift+drag draws over another. Right-drag erases.")};
    return hints[static_cast<std::size_t>(board().shown().room.doors.mode)];
}

} // namespace warren
