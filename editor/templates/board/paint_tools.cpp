#include "editor/templates/board/paint_tools.h"

#include "core/edit/tile_painting.h"
#include "core/edit/tile_strokes.h"
#include "editor/drawing/viewport.h"
#include "editor/templates/board/board_marks.h"

namespace warren {
namespace {

QString paintingLabel(Tile kind) {
    const std::array labels{QObject::tr("Erase"), QObject::tr("Paint Wall"), QObject::tr("Paint Floor"),
                            QObject::tr("Paint Pit")};
    return labels[static_cast<std::size_t>(kind)];
}

} // namespace

bool PaintTool::drawsRectangle(const PointerEvent& event) const {
    return stroke_ == Stroke::Rectangle || (isFreehand() && event.shift() && event.dragged);
}

Tile PaintTool::kindFor(const PointerEvent& event) const {
    return stroke_ == Stroke::Eraser || event.button == Qt::RightButton ? Tile::Nothing : board().options().kind;
}

std::optional<std::vector<Point>> PaintTool::tilesFor(const std::vector<Point>& path, const PointerEvent& event) const {
    if (stroke_ == Stroke::Fill) {
        return fillRegion(board().committed(), path.front());
    }
    if (drawsRectangle(event)) {
        const Box dragged = Box::spanning(path.front(), path.back());
        const Box area = kindFor(event) == Tile::Nothing ? intersection(dragged, board().committed().box()) : dragged;
        return fitsTemplateLimit(area) ? std::optional(area.points()) : std::nullopt;
    }
    std::vector<Point> route = pathTiles(path);
    if (stroke_ == Stroke::Line) {
        route = lineTiles(path.front(), event.shift() ? alongOneAxis(path.front(), path.back()) : path.back());
    } else if (event.shift() && lastCell_) {
        route = lineTiles(*lastCell_, path.back());
    }
    return sweptByBrush(route, board().options().brushSize);
}

std::optional<BoardTool::Drag> PaintTool::begin(const PointerEvent& event) {
    const Tile kind = kindFor(event);
    const auto path = std::make_shared<std::vector<Point>>(1, event.cell());
    const auto update = [this, path, kind](const PointerEvent& now) {
        if (now.cell() != path->back()) {
            path->push_back(now.cell());
        }
        const auto tiles = tilesFor(*path, now);
        board().preview(tiles ? painted(board().committed(), *tiles, kind) : std::nullopt);
    };
    const auto finish = [this, kind](const PointerEvent& now) {
        lastCell_ = now.cell();
        board().commitReshaping(paintingLabel(kind));
    };
    const auto paintExtent = [this, path, kind](QPainter& painter) {
        if (hovered() != nullptr && drawsRectangle(*hovered())) {
            const Box area = Box::spanning(path->front(), path->back());
            paintFrame(painter, area, ghostColour(kind));
            paintSizeTag(painter, area);
        } else if (stroke_ != Stroke::Fill) {
            paintFrame(painter, brushAt(path->back(), board().options().brushSize), ghostColour(kind));
        }
    };
    return Drag{update, finish, paintExtent};
}

void PaintTool::paint(QPainter& painter) const {
    if (hovered() == nullptr) {
        return;
    }
    const PointerEvent idle{.at = hovered()->at, .modifiers = hovered()->modifiers};
    if (const auto tiles = tilesFor({idle.cell()}, idle)) {
        paintTileGhost(painter, *tiles, ghostColour(kindFor(idle)));
    }
}

QString PaintTool::hint() const {
    const std::array hints{tr("Drag to paint, right-drag to erase. Shift+click: line. Shift+drag: rectangle."),
                           tr("Drag to erase. Shift+click: line. Shift+drag: rectangle."),
                           tr("Drag a line; Shift keeps it straight. Right-drag erases."),
                           tr("Drag a rectangle. Right-drag erases."),
                           tr("Click an enclosed area to fill it. Right-click erases it.")};
    return hints[static_cast<std::size_t>(stroke_)];
}

Point PolygonTool::nextCorner(const PointerEvent& event) const {
    return event.shift() && !corners_.empty() ? alongOneAxis(corners_.back(), event.cell()) : event.cell();
}

std::optional<BoardTool::Drag> PolygonTool::begin(const PointerEvent& event) {
    const std::vector<Point> before = corners_;
    erases_ = corners_.empty() ? event.button == Qt::RightButton : erases_;
    const auto index = static_cast<std::size_t>(std::ranges::find(corners_, event.cell()) - corners_.begin());
    justAdded_ = index == corners_.size();
    if (justAdded_) {
        corners_.push_back(nextCorner(event));
    }
    const auto update = [this, index](const PointerEvent& now) {
        if (now.dragged && index < corners_.size()) {
            corners_[index] = now.shift() && index > 0 ? alongOneAxis(corners_[index - 1], now.cell()) : now.cell();
        }
    };
    const auto finish = [this, index](const PointerEvent& now) {
        if (index == 0 && !now.dragged && corners_.size() > 2) {
            close();
        }
    };
    return Drag{update, finish, [this](QPainter& painter) { paintShape(painter, corners_); },
                [this, before] { corners_ = before; }};
}

bool PolygonTool::doubleClick(const PointerEvent& /*event*/) {
    for (std::size_t next = 1; justAdded_ && next + 1 < corners_.size(); ++next) {
        const std::vector<Point> side = lineTiles(corners_[next - 1], corners_[next]);
        if (std::ranges::contains(side, corners_.back())) {
            std::rotate(corners_.begin() + static_cast<std::ptrdiff_t>(next), corners_.end() - 1, corners_.end());
            return true;
        }
    }
    if (corners_.size() > 2) {
        close();
    }
    return true;
}

bool PolygonTool::backOut() {
    return !std::exchange(corners_, {}).empty();
}

bool PolygonTool::key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) {
    if (corners_.empty()) {
        return false;
    }
    if (key == Qt::Key_Backspace) {
        corners_.pop_back();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        close();
    } else {
        return false;
    }
    return true;
}

void PolygonTool::close() {
    const bool fits = fitsTemplateLimit(boundsOf(corners_));
    if (board().preview(fits ? painted(board().committed(), polygonTiles(corners_), kind()) : std::nullopt)) {
        corners_.clear();
    }
    board().commitReshaping(paintingLabel(kind()));
}

void PolygonTool::paintShape(QPainter& painter, const std::vector<Point>& corners) const {
    const bool fits = fitsTemplateLimit(boundsOf(corners));
    paintTileGhost(painter, fits ? polygonTiles(corners) : pathTiles(corners),
                   ghostColour(corners_.empty() ? board().options().kind : kind()));
    for (const Point corner : corners_) {
        paintHandle(painter, areaOf(Box::at(corner)).center());
    }
}

void PolygonTool::paint(QPainter& painter) const {
    std::vector<Point> corners = corners_;
    if (hovered() != nullptr) {
        corners.push_back(nextCorner(*hovered()));
    }
    paintShape(painter, corners);
}

QString PolygonTool::hint() const {
    return corners_.empty() ? tr("Click each corner of the shape. Start with a right click to erase it.")
                            : tr("Enter finishes, Backspace removes the last corner, Esc cancels.");
}

} // namespace warren
