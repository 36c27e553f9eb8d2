#include "editor/templates/board/tile_use_tool.h"

#include "core/edit/tile_strokes.h"
#include "editor/drawing/viewport.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_marks.h"

#include <QPainter>

namespace warren {
namespace {

QColor colourOfUse(TileUse use) {
    return use == TileUse::Spot ? theme().success : theme().warning;
}

} // namespace

std::optional<BoardTool::Drag> TileUseTool::begin(const PointerEvent& event) {
    const Point origin = board().committed().origin;
    const RoomTemplate& room = board().committed().room;
    const Point first = event.cell() - origin;
    const bool unmarks = event.button == Qt::RightButton ||
                         std::ranges::contains(use_ == TileUse::Spot ? room.spots : room.keepClear, first);
    const TileUse use = unmarks ? TileUse::Any : use_;
    auto update = [this, origin, first, use, last = first,
                   stroke = std::vector<Point>()](const PointerEvent& now) mutable {
        Drawing draft = board().committed();
        const Point tile = now.cell() - origin;
        if (now.shift()) {
            stroke.clear();
            for (const Point inside : intersection(Box::spanning(first, tile), draft.room.tiles.box()).points()) {
                stroke.push_back(inside);
            }
        } else {
            std::ranges::copy(lineTiles(last, tile), std::back_inserter(stroke));
        }
        last = tile;
        draft.room = withTileUse(std::move(draft.room), stroke, use);
        board().preview(std::move(draft));
    };
    const QString label = unmarks                 ? tr("Unmark Tiles")
                          : use_ == TileUse::Spot ? tr("Mark Spots")
                                                  : tr("Keep Tiles Clear");
    return Drag{update, [this, label](const PointerEvent&) { board().commit(label); }};
}

void TileUseTool::paint(QPainter& painter) const {
    if (const PointerEvent* pointer = hovered()) {
        paintFrame(painter, Box::at(pointer->cell()), colourOfUse(use_));
    }
}

QString TileUseTool::hint() const {
    return (use_ == TileUse::Spot ? tr("Mark the floor tiles and walls that fixtures take first.")
                                  : tr("Mark the tiles that take no fixture.")) +
           tr(" Shift: a rectangle. The right button unmarks.");
}

void paintTileUses(QPainter& painter, const Drawing& drawing, const QRectF& visible) {
    painter.save();
    for (const TileUse use : {TileUse::Spot, TileUse::KeepClear}) {
        painter.setPen(QPen(colourOfUse(use), 0.08, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(withAlpha(colourOfUse(use), 0.35F));
        for (const Point tile : use == TileUse::Spot ? drawing.room.spots : drawing.room.keepClear) {
            const QRectF mark = grown(areaOf(Box::at(tile + drawing.origin)), -0.27);
            if (!mark.intersects(visible)) {
                continue;
            }
            if (use == TileUse::Spot) {
                painter.drawEllipse(mark);
            } else {
                painter.drawLine(mark.topLeft(), mark.bottomRight());
                painter.drawLine(mark.topRight(), mark.bottomLeft());
            }
        }
    }
    painter.restore();
}

} // namespace warren
