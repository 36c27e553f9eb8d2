#pragma once

#include "editor/templates/board/board_tool.h"

namespace warren {

/// Selects the manual door or hybrid line under a click, or toggles it with Shift or Ctrl. False if there is none.
bool clickDoor(DrawingBoard& board, const PointerEvent& event);

/// Draws, selects, moves, resizes and erases manual doors and hybrid lines.
class DoorTool : public BoardTool {
public:
    using BoardTool::BoardTool;

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;

private:
    /// Of the one selected door, the end opposite the handle under the pointer.
    std::optional<Point> endOppositeHandle(QPointF at) const;
    Point tileOf(const PointerEvent& event) const { return event.cell() - board().shown().origin; }

    std::optional<Drag> begin(const PointerEvent& event) override;
    Drag beginDraw(Point start);
    Drag beginCarry(std::size_t door, Point start);
    Drag beginStretch(Point fixedEnd);
    Drag beginErase();
    Drag beginBox(Point start);
};

} // namespace warren
