#pragma once

#include "editor/templates/board/board_tool.h"

namespace warren {

/// Selects a rectangle of tiles and moves it. A click on a door selects the door.
class TileSelectTool : public BoardTool {
public:
    using BoardTool::BoardTool;

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;

private:
    std::optional<Drag> begin(const PointerEvent& event) override;
    Drag beginMove(Point start);
    Drag beginBox(Point start);
};

/// Drags the sides and corners of the outline.
class ReshapeTool : public BoardTool {
public:
    using BoardTool::BoardTool;

    bool doubleClick(const PointerEvent& event) override;
    bool backOut() override;
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;
    void reset() override { splits_.clear(); }

private:
    std::optional<Drag> begin(const PointerEvent& event) override;
    /// On the canvas, each cut short at the splits around `cell`: two at a corner, one along a side, or none.
    std::vector<Side> wallsAt(Point cell) const;

    std::vector<Point> splits_;
};

} // namespace warren
