#pragma once

#include "editor/canvas/canvas.h"
#include "editor/drawing/room_geometry.h"
#include "editor/templates/board/door_tool.h"
#include "editor/templates/board/paint_tools.h"
#include "editor/templates/board/select_tools.h"
#include "editor/templates/board/tile_use_tool.h"

namespace warren {

struct TemplateTools {
    explicit TemplateTools(DrawingBoard& board)
        : select(board), brush(board, Stroke::Brush), rectangle(board, Stroke::Rectangle), line(board, Stroke::Line),
          polygon(board), fill(board, Stroke::Fill), eraser(board, Stroke::Eraser), reshape(board), door(board),
          spot(board, TileUse::Spot), keepClear(board, TileUse::KeepClear) {}

    TileSelectTool select;
    PaintTool brush;
    PaintTool rectangle;
    PaintTool line;
    PolygonTool polygon;
    PaintTool fill;
    PaintTool eraser;
    ReshapeTool reshape;
    DoorTool door;
    TileUseTool spot;
    TileUseTool keepClear;
};

/// Shows the current template with its doors and faults. Its unit is a tile of the drawing board.
class TemplateCanvas : public Canvas {
    Q_OBJECT

public:
    explicit TemplateCanvas(Document& document, QWidget* parent = nullptr);

    DrawingBoard& board() { return board_; }
    TemplateTools& tools() { return tools_; }
    /// The project's problems. Those that mark tiles of the current template show beside its own faults.
    void setProblems(Problems problems);
    /// The messages of the faults marked on a tile of the canvas, one a line.
    QString faultsAt(Point cell) const;

    bool canEdit(EditCommand command) const override;
    void edit(EditCommand command) override;

signals:
    void renameRequested();
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    QRectF contentBounds() const override;
    QRectF selectionBounds() const override;
    void nudge(Point step, bool large) override;
    void pointerMoved(const PointerEvent& event) override;
    void showContextMenu(const PointerEvent& event, QPoint globalPosition) override;

private:
    void claimProperties();
    /// Each with this template's mark alone.
    Problems shownFaults() const;
    void paintTiles(QPainter& painter);
    void paintFaults(QPainter& painter) const;
    void paintFaultStrip(QPainter& painter) const;

    DrawingBoard board_;
    TemplateTools tools_;
    Problems problems_;
    /// Of the board's tiles; made when first painted.
    std::optional<RoomGeometry> geometry_;
};

} // namespace warren
