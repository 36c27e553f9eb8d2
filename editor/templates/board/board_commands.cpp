#include "editor/templates/board/board_commands.h"

#include "core/edit/door_placing.h"
#include "core/edit/tile_painting.h"
#include "core/io/project_file.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <numeric>
#include <utility>

namespace warren {
namespace {

/// A project file with one template, whose fields "x" and "y" say where it lay in the template that it came from.
/// Doors copied alone are a template with no tiles.
constexpr auto tilesMimeType = "application/x-warren-tiles";

void putDown(DrawingBoard& board, LiftedTiles lifted, const QString& label) {
    if (board.apply(label, pasted(lifted.base, lifted.piece), lifted.pinsOnCanvas())) {
        board.selectLifted(std::move(lifted));
    }
}

LiftedTiles liftedWhole(const DrawingBoard& board) {
    LiftedTiles whole{.piece = board.committed(), .pins = board.pins()};
    for (auto& [pin, tile] : whole.pins) {
        tile = tile - whole.piece.origin;
    }
    return whole;
}

LiftedTiles turned(LiftedTiles lifted, Transform transform) {
    for (auto& [pin, tile] : lifted.pins) {
        tile = transformed(tile, transform, lifted.piece.room.tiles.size());
    }
    lifted.piece = transformed(std::move(lifted.piece), transform);
    return lifted;
}

int copiedCoordinate(const Fields& fields, const std::string& name) {
    const auto field = fields.find(name);
    const auto* value = field == fields.end() ? nullptr : std::get_if<std::int64_t>(&field->second);
    return value == nullptr ? 0 : static_cast<int>(std::clamp<std::int64_t>(*value, 0, limits::templateSide));
}

Doors selectedDoorsOf(const DrawingBoard& board) {
    const Doors& all = board.committed().room.doors;
    Doors selected{.mode = all.mode};
    for (const std::size_t index : board.selectedDoors()) {
        selected.lines.push_back(all.lines[index]);
    }
    return selected;
}

void putDownDoors(DrawingBoard& board, const Doors& doors, Point offset, const QString& label) {
    const Drawing before = board.committed();
    board.apply(label, Drawing{withDoorCopies(before.room, board.shape().outline, doors, offset), before.origin});
    const std::size_t first = before.room.doors.lines.size();
    std::vector<std::size_t> copies(std::max(board.committed().room.doors.lines.size(), first) - first);
    std::iota(copies.begin(), copies.end(), first);
    if (copies.size() < doors.lines.size()) {
        emit board.announced(QObject::tr("The outline has no free place for %1.")
                                 .arg(qtText(counted(std::ssize(doors.lines) - std::ssize(copies), "door"))));
    }
    if (!copies.empty()) {
        board.selectDoors(std::move(copies));
    }
}

} // namespace

LiftedTiles liftSelection(const DrawingBoard& board, bool leaveCopy) {
    const Drawing& drawing = board.committed();
    const Box area = board.selectedArea();
    LiftedTiles lifted = board.lifted() ? *board.lifted() : LiftedTiles{vacated(drawing, area), pieceOf(drawing, area)};
    if (leaveCopy) {
        lifted.base = drawing;
        lifted.pins.clear();
    } else if (!board.lifted()) {
        for (const auto& [pin, tile] : board.pins()) {
            if (area.contains(tile)) {
                lifted.pins.emplace(pin, tile - lifted.piece.origin);
            }
        }
    }
    return lifted;
}

void transformSelection(DrawingBoard& board, Transform transform, const QString& label) {
    if (board.selectedArea().empty()) {
        const LiftedTiles whole = turned(liftedWhole(board), transform);
        board.apply(label, whole.piece, whole.pinsOnCanvas());
    } else {
        putDown(board, turned(liftSelection(board), transform), label);
    }
}

void nudgeSelection(DrawingBoard& board, Point offset) {
    if (!board.selectedArea().empty()) {
        LiftedTiles lifted = liftSelection(board);
        lifted.piece.origin = lifted.piece.origin + offset;
        putDown(board, std::move(lifted), QObject::tr("Move Tiles"));
        return;
    }
    Drawing drawing = board.committed();
    for (const std::size_t index : board.selectedDoors()) {
        DoorLine& line = drawing.room.doors.lines[index];
        if (const auto moved = carriedDoor(board.shape().outline, line.tiles(), 0, line.tiles().topLeft() + offset)) {
            line = placedOn(line, *moved);
        }
    }
    board.apply(QObject::tr("Move Doors"), std::move(drawing));
}

void deleteSelection(DrawingBoard& board) {
    if (board.lifted()) {
        board.apply(QObject::tr("Delete Tiles"), pasted(board.lifted()->base, {}));
    } else if (!board.selectedArea().empty()) {
        board.apply(QObject::tr("Delete Tiles"), cleared(board.committed(), board.selectedArea()));
    } else {
        Drawing drawing = board.committed();
        const std::vector<DoorLine> lines = std::exchange(drawing.room.doors.lines, {});
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (!std::ranges::binary_search(board.selectedDoors(), index)) {
                drawing.room.doors.lines.push_back(lines[index]);
            }
        }
        board.apply(QObject::tr("Delete Doors"), std::move(drawing));
    }
    board.selectArea({});
}

void duplicateSelection(DrawingBoard& board) {
    if (board.selectedArea().empty()) {
        putDownDoors(board, selectedDoorsOf(board), {}, QObject::tr("Duplicate Doors"));
        return;
    }
    LiftedTiles lifted = liftSelection(board, true);
    lifted.piece.origin.x += lifted.piece.box().width();
    putDown(board, std::move(lifted), QObject::tr("Duplicate Tiles"));
}

void selectAllDoors(DrawingBoard& board) {
    std::vector<std::size_t> all(board.shown().room.doors.lines.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    board.selectDoors(std::move(all));
}

void copySelection(const DrawingBoard& board) {
    Drawing piece = board.selectedArea().empty() ? Drawing{{.doors = selectedDoorsOf(board)}, board.committed().origin}
                                                 : trimmed(liftSelection(board).piece);
    const Point place = piece.origin - board.committed().origin;
    piece.room.id = TemplateId("copied");
    piece.room.fields = {{"x", std::int64_t{place.x}}, {"y", std::int64_t{place.y}}};
    auto data = std::make_unique<QMimeData>();
    data->setData(tilesMimeType, QByteArray::fromStdString(writeProject({.templates = {std::move(piece.room)}})));
    QGuiApplication::clipboard()->setMimeData(data.release());
}

bool canPasteTiles() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(tilesMimeType);
}

void pasteTiles(DrawingBoard& board, std::optional<Point> centre) {
    const auto copied = readProject(QGuiApplication::clipboard()->mimeData()->data(tilesMimeType).toStdString(), "");
    if (!copied || copied->templates.empty()) {
        emit board.announced(QObject::tr("The clipboard holds no tiles that this version can read."));
        return;
    }
    const RoomTemplate& room = *copied->templates.front();
    if (room.tiles.box().empty() && !room.doors.lines.empty()) {
        const Point from = board.committed().origin + room.doors.lines.front().tiles().topLeft();
        putDownDoors(board, room.doors, centre.value_or(from) - from, QObject::tr("Paste Doors"));
        return;
    }
    const Point place{copiedCoordinate(room.fields, "x"), copiedCoordinate(room.fields, "y")};
    const Point middle{room.tiles.width() / 2, room.tiles.height() / 2};
    putDown(board, {board.committed(), {room, centre ? *centre - middle : board.committed().origin + place}},
            QObject::tr("Paste Tiles"));
}

} // namespace warren
