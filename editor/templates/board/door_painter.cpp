#include "editor/templates/board/door_painter.h"

#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/viewport.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_marks.h"

#include <QPainter>

namespace warren {
namespace {

constexpr double legibleSymbolPixels = 14;

/// Paints in the template's coordinates.
class DoorRunPainter {
public:
    DoorRunPainter(QPainter& painter, const DoorRun& run, const std::vector<Socket>& sockets)
        : painter_(painter), run_(run), socket_(run.socket ? findById(sockets, *run.socket) : nullptr),
          colour_(socket_ != nullptr ? toQColor(socket_->colour) : mapPalette().door),
          out_(stepTowards(run.facing).x, stepTowards(run.facing).y), scale_(painter.worldTransform().m11()) {}

    /// A door that is always in this one place.
    void paintFixed() const {
        painter_.setPen(QPen(mapPalette().ink, 0.05));
        painter_.setBrush(colour_);
        painter_.drawRoundedRect(grown(areaOf(run_.tiles), -0.05), 0.14, 0.14);
        paintSymbols(0.2);
    }

    /// A stud on each tile, and for longer doors a bar outside the wall for each position.
    void paintSliding() const {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(withAlpha(colour_, run_.line || scale_ < 8 ? 0.55F : 0.2F));
        painter_.drawRoundedRect(grown(areaOf(run_.tiles), -0.05), 0.14, 0.14);
        if (scale_ < 8) {
            return;
        }
        painter_.setPen(QPen(mapPalette().ink, 0.04));
        painter_.setBrush(colour_);
        const double inset = socket_ != nullptr ? 0.16 : 0.28;
        for (const Point tile : run_.tiles.points()) {
            painter_.drawRoundedRect(grown(areaOf(Box::at(tile)), -inset), 0.1, 0.1);
        }
        paintSymbols(0.26);
        painter_.setPen(QPen(colour_, laneWidth() * 0.6, Qt::SolidLine, Qt::FlatCap));
        const QPointF reach = QPointF(std::abs(out_.y()), std::abs(out_.x())) * (run_.length / 2.0 - 0.1);
        for (int position = 0; run_.length > 1 && position < run_.positionCount(); ++position) {
            const QPointF middle =
                areaOf(run_.doorAt(position)).center() + out_ * (0.68 + laneWidth() * (position % run_.length));
            painter_.drawLine(middle - reach, middle + reach);
        }
    }

    /// On the floor behind the door, pointing the way that it is walked.
    void paintArrow() const {
        if (run_.role == DoorRole::Any) {
            return;
        }
        const QPointF way = run_.role == DoorRole::Exit ? out_ : -out_;
        const QPointF centre = areaOf(run_.tiles).center() - out_;
        const QPolygonF arrow({{0.38, 0}, {0, 0.32}, {0, 0.12}, {-0.36, 0.12}, {-0.36, -0.12}, {0, -0.12}, {0, -0.32}});
        painter_.setPen(QPen(mapPalette().ink, 0.04));
        painter_.setBrush(colour_);
        painter_.drawPolygon(QTransform(way.x(), way.y(), -way.y(), way.x(), centre.x(), centre.y()).map(arrow));
    }

    /// Where tiles are too small to carry the symbol, the run shows it once at a size that can be read.
    void paintDistantBadge() const {
        if (socket_ != nullptr && scale_ < legibleSymbolPixels) {
            const QRectF middle(areaOf(run_.tiles).center(), QSizeF(0, 0));
            paintSocketBadge(painter_, *socket_, grown(middle, legibleSymbolPixels / 2 / scale_));
        }
    }

    void paintLength(bool slides) const {
        const int tiles = run_.positionCount() + run_.length - 1;
        const QString text = slides ? QObject::tr("%1 in %2").arg(run_.length).arg(tiles) : QString::number(tiles);
        const QFontMetrics metrics = painter_.fontMetrics();
        const int across = isHorizontalWall(run_.facing) ? metrics.height() : metrics.horizontalAdvance(text) + 10;
        const double lanes = slides && run_.length > 1 ? laneWidth() * std::min(run_.length, run_.positionCount()) : 0;
        paintTag(painter_, areaOf(run_.tiles).center() + out_ * (0.62 + lanes + (across / 2.0 + 2) / scale_), text);
    }

private:
    double laneWidth() const { return std::min(0.17, 1.0 / std::min(run_.length, run_.positionCount())); }

    void paintSymbols(double inset) const {
        if (socket_ == nullptr || scale_ < 8) {
            return;
        }
        for (const Point tile : run_.tiles.points()) {
            paintSocketSymbol(painter_, socket_->symbol, grown(areaOf(Box::at(tile)), -inset), inkOn(colour_));
        }
    }

    QPainter& painter_;
    const DoorRun& run_;
    const Socket* socket_;
    QColor colour_;
    QPointF out_;
    double scale_;
};

} // namespace

void paintBoardDoors(QPainter& painter, const DrawingBoard& board, const QRectF& visible) {
    const Drawing& drawing = board.shown();
    const Doors& doors = drawing.room.doors;
    const std::vector<Socket>& sockets = board.document().project().sockets;
    const bool slides = doors.mode != DoorMode::Manual;
    const bool roomForTags = painter.worldTransform().m11() >= painter.fontMetrics().height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(drawing.origin.x, drawing.origin.y);
    for (const std::size_t index : unusableLines(doors, board.shape())) {
        paintFrame(painter, doors.lines[index].tiles(), mapPalette().door, Qt::DotLine);
    }
    for (const DoorRun& run : board.shape().doors) {
        if (!areaOf(run.tiles.grown(3) + drawing.origin).intersects(visible)) {
            continue;
        }
        const DoorRunPainter door(painter, run, sockets);
        slides ? door.paintSliding() : door.paintFixed();
        door.paintDistantBadge();
        door.paintArrow();
        if (run.line && (roomForTags || std::ranges::binary_search(board.selectedDoors(), *run.line))) {
            door.paintLength(slides);
        }
    }
    for (const std::size_t index : board.selectedDoors()) {
        paintFrame(painter, doors.lines[index].tiles(), theme().accent);
    }
    painter.restore();
}

} // namespace warren
