#include "editor/templates/board/drawing_board.h"

#include "core/edit/fixture_edits.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"

#include <QScopedValueRollback>

namespace warren {

PinPlaces LiftedTiles::pinsOnCanvas() const {
    PinPlaces places = pins;
    for (auto& [pin, tile] : places) {
        tile = tile + piece.origin;
    }
    return places;
}

DrawingBoard::DrawingBoard(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened || changes.sockets) {
            followSockets();
        }
        // Pins may have come or gone, and those that were lifted are known only by their order.
        if (!writing_ && !changes.floors.empty()) {
            lifted_.reset();
        }
        followDocument(changes.opened);
    });
    connect(&document, &Document::selectionChanged, this, [this] { followDocument(false); });
    followSockets();
    followDocument(true);
}

PinPlaces DrawingBoard::pins() const {
    PinPlaces places;
    for (const Point tile : fixturePins(document_.committed(), committed_.room.id)) {
        places.emplace(places.size(), tile + committed_.origin);
    }
    return places;
}

bool DrawingBoard::preview(std::optional<Drawing> draft, const PinPlaces& moved) {
    const auto index = indexOf(document_.committed().templates, committed_.room.id);
    if (!draft && !std::exchange(warnedOfSize_, true)) {
        emit announced(tr("A template can be at most %1 tiles wide and high.").arg(limits::templateSide));
    }
    if (!draft || !index) {
        return false;
    }
    const QScopedValueRollback guard(writing_, true);
    Project project = document_.committed();
    if (draft->room != committed_.room) {
        project.templates[*index] = draft->room;
    }
    std::size_t pin = 0;
    moveFixturePins(project, committed_.room.id, [&](Point tile) {
        const auto place = moved.find(pin++);
        return (place != moved.end() ? place->second : tile + committed_.origin) - draft->origin;
    });
    if (*draft != shown_) {
        show(std::move(*draft));
    }
    document_.preview(std::move(project));
    return true;
}

void DrawingBoard::commit(const QString& label) {
    const QScopedValueRollback guard(writing_, true);
    warnedOfSize_ = false;
    committed_ = shown_;
    document_.commit(label);
    rememberOrigin();
}

void DrawingBoard::cancel() {
    const QScopedValueRollback guard(writing_, true);
    warnedOfSize_ = false;
    show(committed_);
    document_.cancel();
}

bool DrawingBoard::apply(const QString& label, std::optional<Drawing> edited, const PinPlaces& moved) {
    const bool accepted = preview(std::move(edited), moved);
    commit(label);
    return accepted;
}

void DrawingBoard::commitReshaping(const QString& label) {
    const auto lost = std::ssize(committed_.room.doors.lines) - std::ssize(shown_.room.doors.lines);
    if (shown_ != committed_) {
        selectArea({});
    }
    commit(label);
    if (lost > 0) {
        emit announced(tr("Removed %1 that no longer fitted the outline.").arg(qtText(counted(lost, "door"))));
    }
}

void DrawingBoard::setOptions(DrawingOptions options) {
    options_ = std::move(options);
    emit optionsChanged();
}

void DrawingBoard::selectArea(Box area) {
    select(area, {}, std::nullopt);
}

void DrawingBoard::selectDoors(std::vector<std::size_t> doors) {
    std::ranges::sort(doors);
    doors.erase(std::unique(doors.begin(), doors.end()), doors.end());
    std::erase_if(doors, [&](std::size_t door) { return door >= shown_.room.doors.lines.size(); });
    select({}, std::move(doors), std::nullopt);
}

void DrawingBoard::selectLifted(LiftedTiles lifted) {
    const Box area = lifted.piece.box();
    select(area, {}, std::move(lifted));
}

void DrawingBoard::select(Box area, std::vector<std::size_t> doors, std::optional<LiftedTiles> lifted) {
    area_ = area;
    doors_ = std::move(doors);
    lifted_ = std::move(lifted);
    emit selectionChanged();
}

void DrawingBoard::followDocument(bool opened) {
    if (writing_) {
        return;
    }
    if (opened) {
        origins_.clear();
    }
    const auto currentRoom = [this] { return hasTemplate() ? *document_.currentTemplate() : RoomTemplate{}; };
    if (!opened && currentRoom() == shown_.room) {
        return;
    }
    emit interrupted();
    Drawing next{currentRoom(), committed_.origin};
    const bool sameTiles = next.room.tiles == committed_.room.tiles;
    const bool isAnother = opened || next.room.id != committed_.room.id;
    if (const auto known = origins_.find(document_.currentTemplate()); known != origins_.end()) {
        next.origin = known->second.second;
    } else if (opened) {
        next.origin = {};
    }
    const bool keepsDoors = !isAnother && next.room.doors.lines.size() == committed_.room.doors.lines.size();
    committed_ = next;
    rememberOrigin();
    show(std::move(next));
    select(sameTiles && !isAnother ? area_ : Box{}, keepsDoors ? doors_ : std::vector<std::size_t>{}, std::nullopt);
    if (isAnother) {
        emit switched();
    }
}

/// The socket for new doors stays chosen when it is renamed, and is dropped when it is deleted.
void DrawingBoard::followSockets() {
    const std::vector<Socket>& sockets = document_.project().sockets;
    if (options_.socket && !indexOf(sockets, *options_.socket)) {
        const auto place = indexOf(sockets_, *options_.socket);
        const bool renamed = place && sockets.size() == sockets_.size();
        options_.socket = renamed ? std::optional(sockets[*place].id) : std::nullopt;
    }
    sockets_ = sockets;
    emit optionsChanged();
}

void DrawingBoard::show(Drawing drawing) {
    shown_ = std::move(drawing);
    shape_ = shapeOf(shown_.room);
    faults_ = templateFaults(shown_.room, shape_);
    if (!doors_.empty() && doors_.back() >= shown_.room.doors.lines.size()) {
        selectDoors({});
    }
    emit drawingChanged();
}

void DrawingBoard::rememberOrigin() {
    const auto& templates = document_.project().templates;
    if (const auto index = indexOf(templates, document_.selection().templateId)) {
        origins_.insert_or_assign(&*templates[*index], std::pair(templates[*index], committed_.origin));
    }
}

} // namespace warren
