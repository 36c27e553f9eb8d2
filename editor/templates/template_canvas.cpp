#include "editor/templates/template_canvas.h"

#include "editor/drawing/room_painter.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_commands.h"
#include "editor/templates/board/board_marks.h"
#include "editor/templates/board/door_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace warren {
namespace {

constexpr double tilePixels = 24;
constexpr int largeNudge = 5;
/// Tiles left around a fitted template, to draw in.
constexpr int drawingMargin = 3;

QColor faultColour(const Problem& fault) {
    return fault.severity == Severity::Error ? theme().error : theme().warning;
}

} // namespace

TemplateCanvas::TemplateCanvas(Document& document, QWidget* parent)
    : Canvas(tilePixels, parent), board_(document), tools_(board_) {
    setObjectName("template.canvas");
    setGreatestFitZoom(1.5);
    setTool(&tools_.brush);
    for (const auto signal :
         {&DrawingBoard::drawingChanged, &DrawingBoard::selectionChanged, &DrawingBoard::optionsChanged}) {
        connect(&board_, signal, this, [this] {
            update();
            emit stateChanged();
            emit statusChanged();
        });
    }
    connect(&board_, &DrawingBoard::interrupted, this, &Canvas::cancelGesture);
    connect(&board_, &DrawingBoard::switched, this, [this] {
        for (BoardTool* each :
             std::initializer_list<BoardTool*>{&tools_.brush, &tools_.eraser, &tools_.polygon, &tools_.reshape}) {
            each->reset();
        }
        fit();
    });
}

void TemplateCanvas::setProblems(Problems problems) {
    problems_ = std::move(problems);
    update();
}

Problems TemplateCanvas::shownFaults() const {
    Problems faults = board_.faults();
    // A draft may have moved the tiles that were marked.
    if (board_.document().hasDraft()) {
        return faults;
    }
    for (const Problem& problem : problems_) {
        const auto mark = std::ranges::find(problem.marks, board_.shown().room.id, &TileMark::templateId);
        if (mark != problem.marks.end() && !std::ranges::contains(board_.faults(), problem.code, &Problem::code)) {
            faults.push_back({problem.code, problem.severity, problem.message, {}, {*mark}});
        }
    }
    return faults;
}

QString TemplateCanvas::faultsAt(Point cell) const {
    QStringList messages;
    for (const Problem& fault : shownFaults()) {
        const std::vector<Point>& tiles = fault.marks.front().tiles;
        if (std::ranges::contains(tiles, cell - board_.shown().origin)) {
            messages << qtText(fault.message);
        }
    }
    return messages.join('\n');
}

bool TemplateCanvas::canEdit(EditCommand command) const {
    if (!board_.hasTemplate() || hasGesture()) {
        return false;
    }
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy:
    case EditCommand::Duplicate:
    case EditCommand::Delete:
    case EditCommand::SelectNone:
        return board_.hasSelection();
    case EditCommand::Paste:
    case EditCommand::PasteInPlace:
        return canPasteTiles();
    case EditCommand::SelectAll:
        return !board_.shown().box().empty();
    case EditCommand::Rename:
        return true;
    }
    return false;
}

void TemplateCanvas::edit(EditCommand command) {
    if (command == EditCommand::Copy) {
        copySelection(board_);
    } else if (command == EditCommand::Rename) {
        emit renameRequested();
    } else if (command == EditCommand::Delete) {
        deleteSelection(board_);
    } else if (command == EditCommand::SelectNone) {
        board_.selectArea({});
    } else if (command == EditCommand::SelectAll && tool() == &tools_.door) {
        selectAllDoors(board_);
    } else if (command == EditCommand::SelectAll) {
        board_.selectArea(board_.shown().box());
    } else {
        if (command == EditCommand::Duplicate) {
            duplicateSelection(board_);
        } else {
            const Point target = cellAt(pointer().value_or(view().centre));
            pasteTiles(board_, command == EditCommand::Paste ? std::optional(target) : std::nullopt);
        }
        if (board_.hasSelection()) {
            setTool(board_.selectedArea().empty() ? static_cast<Tool*>(&tools_.door) : &tools_.select);
            ensureVisible(selectionBounds());
        }
    }
}

/// The properties follow the document's selection, which may still be a room, a set or a socket.
void TemplateCanvas::claimProperties() {
    Document& document = board_.document();
    const Selection& selection = document.selection();
    const bool showsOther = selection.isProject || (!selection.subjects.empty() && selection.ids<TemplateId>().empty());
    if (showsOther && board_.hasTemplate()) {
        document.select({Subject::of(selection.templateId)});
    }
}

bool TemplateCanvas::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        claimProperties();
    }
    if (event->type() != QEvent::ToolTip) {
        return Canvas::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Point cell = cellAt(toWorld(help->pos()));
    const QString messages = faultsAt(cell);
    QToolTip::showText(help->globalPos(), messages.isEmpty() ? QString() : plainTooltip(messages), this,
                       toScreen().mapRect(areaOf(Box::at(cell))).toRect());
    return true;
}

void TemplateCanvas::paintContent(QPainter& painter, const QRectF& visible) {
    if (!board_.hasTemplate()) {
        return;
    }
    paintGrid(painter, 1);
    paintTiles(painter);
    paintTileUses(painter, board_.shown(), visible);
    paintBoardDoors(painter, board_, visible);
    paintFaults(painter);
    paintFrame(painter, board_.selectedArea(), theme().accent, Qt::DashLine);
}

void TemplateCanvas::paintTiles(QPainter& painter) {
    const Drawing& drawing = board_.shown();
    if (!geometry_ || geometry_->tiles != drawing.room.tiles) {
        geometry_.emplace(drawing.room.tiles);
    }
    const RoomToPaint room{&*geometry_, drawing.origin, mapPalette().floor};
    painter.save();
    painter.setWorldTransform({});
    const Viewport viewport{rect(), toScreen().map(QPointF()), scale()};
    paintRooms(painter, viewport, mapPalette(), {&room, 1});
    const QColor joint = withAlpha(mapPalette().ink, 0.22F);
    // Unlike on the map, pits must stand out and wall tiles must be easy to count.
    const Box detailed = scale() < 10 ? Box{} : intersection(viewport.visibleTiles(), drawing.box());
    for (const Point tile : detailed.points()) {
        const QRect pixels = viewport.toPixels(Box::at(tile)).toRect();
        if (drawing.at(tile) == Tile::Pit) {
            painter.fillRect(pixels, QBrush(withAlpha(mapPalette().wall, 0.6F), Qt::BDiagPattern));
        } else if (drawing.at(tile) == Tile::Wall && showsGrid()) {
            painter.fillRect(QRect(pixels.topLeft(), QSize(pixels.width(), 1)), joint);
            painter.fillRect(QRect(pixels.topLeft(), QSize(1, pixels.height())), joint);
        }
    }
    painter.restore();
}

void TemplateCanvas::paintFaults(QPainter& painter) const {
    painter.save();
    painter.translate(board_.shown().origin.x, board_.shown().origin.y);
    for (const Problem& fault : shownFaults()) {
        const std::vector<Point>& tiles = fault.marks.front().tiles;
        paintTileGhost(painter, tiles, faultColour(fault));
        if (!tiles.empty()) {
            paintAlert(painter, areaOf(Box::at(tiles.front())).center(), faultColour(fault));
        }
    }
    painter.restore();
}

void TemplateCanvas::paintOverlay(QPainter& painter) {
    if (!board_.hasTemplate()) {
        paintNotice(painter, tr("This project has no templates yet. Add one in the project panel."));
    } else if (!board_.shown().box().empty()) {
        paintFaultStrip(painter);
    } else if (!pointer()) {
        paintNotice(painter, tr("Paint some floor. Walls grow around it."));
    }
}

/// The first fault in words, so that one with no tiles is seen too.
void TemplateCanvas::paintFaultStrip(QPainter& painter) const {
    const Problems faults = shownFaults();
    if (faults.empty()) {
        return;
    }
    const Problem& worst = *std::ranges::min_element(faults, {}, &Problem::severity);
    const QString text = qtText(worst.message) + (faults.size() > 1 ? tr(" (+%1 more)").arg(faults.size() - 1) : "");
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    const QRect words = painter.fontMetrics().boundingRect(rect().adjusted(42, 16, -20, 0), flags, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faultColour(worst));
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(QRectF(words).adjusted(-31.5, -5.5, 9.5, 5.5), 6, 6);
    painter.setPen(theme().text);
    painter.drawText(words, flags, text);
    paintAlert(painter, {26, QRectF(words).center().y()}, faultColour(worst));
}

QRectF TemplateCanvas::contentBounds() const {
    const Box tiles = board_.shown().box();
    return areaOf((tiles.empty() ? Box::of({12, 8}) + board_.shown().origin : tiles).grown(drawingMargin));
}

QRectF TemplateCanvas::selectionBounds() const {
    Box bounds = board_.selectedArea();
    for (const std::size_t door : board_.selectedDoors()) {
        bounds = united(bounds, board_.shown().room.doors.lines[door].tiles() + board_.shown().origin);
    }
    return bounds.empty() ? QRectF() : areaOf(bounds.grown(1));
}

void TemplateCanvas::nudge(Point step, bool large) {
    if (board_.hasSelection() && !hasGesture()) {
        nudgeSelection(board_, step * (large ? largeNudge : 1));
    }
}

void TemplateCanvas::pointerMoved(const PointerEvent& event) {
    const Drawing& drawing = board_.shown();
    const Point tile = event.cell() - drawing.origin;
    const std::array kinds{tr("empty"), tr("wall"), tr("floor"), tr("pit")};
    setStatus(board_.hasTemplate() ? QString("(%1, %2) %3")
                                         .arg(tile.x)
                                         .arg(tile.y)
                                         .arg(kinds[static_cast<std::size_t>(drawing.at(event.cell()))])
                                   : QString());
}

void TemplateCanvas::showContextMenu(const PointerEvent& /*event*/, QPoint globalPosition) {
    emit menuRequested(globalPosition);
}

} // namespace warren
