#pragma once

#include "editor/templates/board/board_tool.h"

namespace warren {

enum class Stroke : std::uint8_t { Brush, Eraser, Line, Rectangle, Fill };

/// Paints the chosen kind of tile with the left button, and erases with the right.
class PaintTool : public BoardTool {
public:
    PaintTool(DrawingBoard& board, Stroke stroke) : BoardTool(board), stroke_(stroke) {}

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    void reset() override { lastCell_.reset(); }

private:
    std::optional<Drag> begin(const PointerEvent& event) override;
    bool isFreehand() const { return stroke_ == Stroke::Brush || stroke_ == Stroke::Eraser; }
    bool drawsRectangle(const PointerEvent& event) const;
    Tile kindFor(const PointerEvent& event) const;
    /// What the pointer covers after passing through `path`; nothing if no template could hold it.
    std::optional<std::vector<Point>> tilesFor(const std::vector<Point>& path, const PointerEvent& event) const;

    Stroke stroke_;
    /// Where Shift+click draws a line from.
    std::optional<Point> lastCell_;
};

/// Collects corners, and fills the shape between them when it is closed.
class PolygonTool : public BoardTool {
public:
    using BoardTool::BoardTool;

    bool doubleClick(const PointerEvent& event) override;
    bool backOut() override;
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    void reset() override { corners_.clear(); }

private:
    std::optional<Drag> begin(const PointerEvent& event) override;
    /// Shift keeps the next side level or upright.
    Point nextCorner(const PointerEvent& event) const;
    Tile kind() const { return erases_ ? Tile::Nothing : board().options().kind; }
    void paintShape(QPainter& painter, const std::vector<Point>& corners) const;
    void close();

    std::vector<Point> corners_;
    bool erases_ = false;
    /// The last press added a corner, which a double click on an earlier side moves into that side.
    bool justAdded_ = false;
};

} // namespace warren
