#pragma once

#include "core/edit/fixture_edits.h"
#include "editor/templates/board/board_tool.h"

namespace warren {

/// Marks tiles as fixture spots, or to be kept clear. The right button, or a stroke from a marked tile, unmarks.
class TileUseTool : public BoardTool {
public:
    TileUseTool(DrawingBoard& board, TileUse use) : BoardTool(board), use_(use) {}

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;

protected:
    std::optional<Drag> begin(const PointerEvent& event) override;

private:
    TileUse use_;
};

/// The spots and keep-clear tiles of the template, for a painter whose unit is a tile.
void paintTileUses(QPainter& painter, const Drawing& drawing, const QRectF& visible);

} // namespace warren
