#include "editor/templates/board/select_tools.h"

#include "core/edit/tile_painting.h"
#include "core/edit/tile_strokes.h"
#include "editor/drawing/viewport.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_commands.h"
#include "editor/templates/board/board_marks.h"
#include "editor/templates/board/door_tool.h"

namespace warren {

std::optional<BoardTool::Drag> TileSelectTool::begin(const PointerEvent& event) {
    if (event.button != Qt::LeftButton) {
        return std::nullopt;
    }
    return board().selectedArea().contains(event.cell()) ? beginMove(event.cell()) : beginBox(event.cell());
}

BoardTool::Drag TileSelectTool::beginMove(Point start) {
    const LiftedTiles moved = liftSelection(board());
    const LiftedTiles copied = liftSelection(board(), true);
    const auto held = std::make_shared<LiftedTiles>(moved);
    const auto copies = [](const PointerEvent& now) { return now.control() && now.alt(); };
    const auto update = [=, this](const PointerEvent& now) {
        const Point offset = (now.shift() ? alongOneAxis(start, now.cell()) : now.cell()) - start;
        LiftedTiles next = copies(now) ? copied : moved;
        next.piece.origin = next.piece.origin + offset;
        if (board().preview(offset == Point{} ? board().committed() : pasted(next.base, next.piece),
                            next.pinsOnCanvas())) {
            board().selectLifted(*held = std::move(next));
        }
    };
    const auto restore = [this, area = board().selectedArea(), before = board().lifted()] {
        before ? board().selectLifted(*before) : board().selectArea(area);
    };
    const auto finish = [=, this](const PointerEvent& now) {
        board().commit(copies(now) ? tr("Duplicate Tiles") : tr("Move Tiles"));
        if (held->piece.origin == moved.piece.origin) {
            restore();
        }
    };
    return {update, finish, {}, restore};
}

BoardTool::Drag TileSelectTool::beginBox(Point start) {
    const auto finish = [this, start](const PointerEvent& now) {
        if (!now.dragged && clickDoor(board(), now)) {
            return;
        }
        const Box dragged = intersection(Box::spanning(start, now.cell()), board().shown().box());
        const Box area = !now.dragged && board().shown().at(start) == Tile::Nothing ? Box{} : dragged;
        board().selectArea(now.shift() || now.control() ? united(area, board().selectedArea()) : area);
    };
    const auto paintBox = [this, start](QPainter& painter) {
        if (hovered() != nullptr) {
            paintFrame(painter, Box::spanning(start, hovered()->cell()), theme().accent, Qt::DashLine);
            paintSizeTag(painter, Box::spanning(start, hovered()->cell()));
        }
    };
    return {[](const PointerEvent&) {}, finish, paintBox};
}

void TileSelectTool::paint(QPainter& painter) const {
    if (hovered() != nullptr && !board().selectedArea().contains(hovered()->cell())) {
        paintFrame(painter, Box::at(hovered()->cell()), theme().mutedText);
    }
}

Qt::CursorShape TileSelectTool::cursor() const {
    const bool overSelection = hovered() != nullptr && board().selectedArea().contains(hovered()->cell());
    return overSelection ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QString TileSelectTool::hint() const {
    return board().selectedArea().empty() ? tr("Drag a box to select tiles, or click a door.")
                                          : tr("Drag to move; Ctrl+Alt+drag copies. X and Y flip, Z rotates.");
}

std::vector<Side> ReshapeTool::wallsAt(Point cell) const {
    std::vector<Side> walls;
    for (const Side& side : board().shape().outline.sides) {
        Box tiles = side.tiles + board().shown().origin;
        if (!tiles.contains(cell)) {
            continue;
        }
        for (const Point split : splits_) {
            if (tiles.contains(split)) {
                tiles = Box::spanning(split, cell < split || split == tiles.bottomRight() ? tiles.topLeft()
                                                                                          : tiles.bottomRight());
            }
        }
        walls.push_back({side.facing, tiles});
    }
    return walls;
}

std::optional<BoardTool::Drag> ReshapeTool::begin(const PointerEvent& event) {
    const Point start = event.cell();
    const std::vector<Side> walls = wallsAt(start);
    if (event.button != Qt::LeftButton || walls.empty()) {
        return std::nullopt;
    }
    const auto update = [this, start, walls](const PointerEvent& now) {
        const Point offset = now.cell() - start;
        std::optional<Drawing> drawing = board().committed();
        PinPlaces pins = board().pins();
        Point corner = start;
        for (Side wall : walls) {
            // At a corner, moving the first wall has lengthened or shortened the second.
            if (corner != start) {
                wall.tiles = Box::spanning(corner, wall.tiles.topLeft() + wall.tiles.bottomRight() - start);
            }
            const Point out = stepTowards(wall.facing);
            const int distance = offset.x * out.x + offset.y * out.y;
            drawing = drawing ? withWallMoved(*drawing, wall, distance) : std::nullopt;
            for (auto& [pin, tile] : pins) {
                if (wall.withoutCorners().contains(tile)) {
                    tile = tile + out * distance;
                }
            }
            corner = corner + out * distance;
        }
        board().preview(std::move(drawing), pins);
    };
    const auto finish = [this](const PointerEvent& now) {
        board().commitReshaping(tr("Move Wall"));
        if (now.dragged) {
            splits_.clear();
        }
    };
    return Drag{update, finish, [this](QPainter& painter) { paintSizeTag(painter, board().shown().box()); }};
}

bool ReshapeTool::doubleClick(const PointerEvent& event) {
    if (std::erase(splits_, event.cell()) == 0 && wallsAt(event.cell()).size() == 1) {
        splits_.push_back(event.cell());
    }
    return true;
}

bool ReshapeTool::backOut() {
    return !std::exchange(splits_, {}).empty();
}

void ReshapeTool::paint(QPainter& painter) const {
    for (const Side& wall : hovered() != nullptr ? wallsAt(hovered()->cell()) : std::vector<Side>{}) {
        paintTileGhost(painter, wall.tiles.points(), theme().accent);
    }
    std::vector<Point> handles = splits_;
    for (const Side& side : board().shape().outline.sides) {
        const Box tiles = side.tiles + board().shown().origin;
        if (isHorizontalWall(side.facing)) {
            handles.insert(handles.end(), {tiles.topLeft(), tiles.bottomRight()});
        }
    }
    for (const Point handle : handles) {
        paintHandle(painter, areaOf(Box::at(handle)).center());
    }
}

Qt::CursorShape ReshapeTool::cursor() const {
    const std::vector<Side> walls = hovered() != nullptr ? wallsAt(hovered()->cell()) : std::vector<Side>{};
    if (walls.size() != 1) {
        return walls.empty() ? Qt::ArrowCursor : Qt::SizeAllCursor;
    }
    return isHorizontalWall(walls.front().facing) ? Qt::SizeVerCursor : Qt::SizeHorCursor;
}

QString ReshapeTool::hint() const {
    return tr("Drag a wall or a corner. Double-click a wall to split it, and drag one part.");
}

} // namespace warren
