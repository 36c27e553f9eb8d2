#include "editor/map/map_canvas.h"

#include "editor/art/art_session.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"
#include "editor/map/map_wording.h"
#include "editor/map/pick_tool.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <unordered_set>

namespace warren {
namespace {

constexpr double mapTilePixels = 16;

bool keepsRoomsInPlace(const Floor& floor, Seed seed) {
    return std::ranges::contains(floor.rerolls, seed, &Reroll::seed) ||
           std::ranges::any_of(floor.rooms, [](const Room& room) { return room.pin && room.pin->at; });
}

} // namespace

MapCanvas::MapCanvas(Workbench& workbench, GenerationController& controller, MapSize size, QWidget* parent)
    : Canvas(mapTilePixels, parent), workbench_(workbench), controller_(controller),
      pickTool_(makePickTool(*this, workbench.document(), size)), isPreview_(size == MapSize::Preview) {
    setObjectName(size == MapSize::Page ? "mapCanvas" : "previewCanvas");
    setAccessibleName(size == MapSize::Page ? tr("Map") : tr("Preview of the map"));
    setTool(pickTool_.get());
    connect(&controller, &GenerationController::changed, this, &MapCanvas::followController);
    connect(&workbench.document(), &Document::selectionChanged, this, &MapCanvas::followSelection);
    connect(&workbench.document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened) {
            fit();
        }
    });
}

void MapCanvas::setFaded(bool faded) {
    faded_ = faded;
    update();
}

void MapCanvas::followController() {
    const FloorId& floor = workbench_.document().selection().floor;
    const bool isAnotherFloor = std::exchange(viewed_, floor) != floor;
    if (isAnotherFloor) {
        forgetView();
    }
    // The old scene must outlive the comparison with the new one.
    const auto before = std::exchange(shown_, controller_.shown());
    const FloorScene* old = std::exchange(scene_, shown_ ? shown_->sceneOf(floor) : nullptr);
    if (scene_ != old) {
        // Rooms that are held in place should not seem to move.
        const bool holdsStill = !isAnotherFloor && old != nullptr && scene_ != nullptr &&
                                keepsRoomsInPlace(*scene_->floor().graph, shown_->seed) &&
                                visibleArea().contains(contentBounds());
        if (!holdsStill) {
            keepContentInView();
        }
        selected_ = roomsOf(workbench_.document().selection().subjects);
        setStatus({});
        emit stateChanged();
    }
    const bool hasFailed = controller_.latest() && !controller_.latest()->isFound();
    if (isPreview_ && std::exchange(clearsBanner_, hasFailed) != hasFailed && isFitted()) {
        fit();
    }
    std::vector<Subject> culprits;
    if (hasFailed) {
        for (const Problem& problem : controller_.latest()->outcome.problems) {
            culprits.insert(culprits.end(), problem.subjects.begin(), problem.subjects.end());
        }
    }
    std::erase_if(culprits, [](const Subject& subject) { return subject.kind == SubjectKind::Template; });
    atFault_ = roomsOf(culprits);
    stuck_ = scene_ != nullptr && !shown_->isFound() ? stuckRoomsOf(*scene_, culprits) : StuckRooms{};
    update();
}

void MapCanvas::followSelection() {
    followController();
    selected_ = roomsOf(workbench_.document().selection().subjects);
}

std::vector<bool> MapCanvas::roomsOf(const std::vector<Subject>& subjects) const {
    if (scene_ == nullptr || subjects.empty()) {
        return {};
    }
    const Floor& graph = *scene_->floor().graph;
    std::map<SubjectKind, std::unordered_set<std::string_view>> ids;
    for (const Subject& subject : subjects) {
        if (subject.floor.empty() || subject.floor == graph.id) {
            ids[subject.kind].insert(subject.id);
        }
    }
    std::vector<bool> marked;
    for (const PlacedRoom& room : scene_->floor().rooms) {
        const RoomTemplate& drawn = *scene_->catalogue().project.templates[room.templateIndex];
        marked.push_back(ids[SubjectKind::Template].contains(drawn.id.text()) ||
                         (room.isCorridor
                              ? ids[SubjectKind::Connection].contains(graph.connections[room.source].id.text())
                              : ids[SubjectKind::Room].contains(graph.rooms[room.source].id.text())));
    }
    return marked;
}

Subject MapCanvas::subjectOf(std::uint32_t room) const {
    const Floor& graph = *scene_->floor().graph;
    const PlacedRoom& placed = scene_->floor().rooms[room];
    return placed.isCorridor ? Subject::of(graph.id, graph.connections[placed.source].id)
                             : Subject::of(graph.id, graph.rooms[placed.source].id);
}

std::optional<Subject> MapCanvas::subjectAt(Point tile) const {
    if (scene_ == nullptr) {
        return std::nullopt;
    }
    if (const PlacedDoor* door = scene_->doorAt(tile)) {
        const Floor& graph = *scene_->floor().graph;
        return Subject::of(graph.id, graph.connections[door->connection].id);
    }
    const auto room = scene_->roomAt(tile);
    return room ? std::optional(subjectOf(*room)) : std::nullopt;
}

bool MapCanvas::openTemplateAt(Point tile) {
    const auto room = scene_ != nullptr ? scene_->roomAt(tile) : std::nullopt;
    if (!room) {
        return false;
    }
    const TemplateId id = shown_->outcome.layout.templateOf(scene_->floor().rooms[*room]).id;
    if (findById(workbench_.document().project().templates, id) == nullptr) {
        workbench_.notify(tr("The template '%1' is no longer in the project.").arg(qtText(id)));
    } else {
        workbench_.reveal({Subject::of(id)});
    }
    return true;
}

bool MapCanvas::canEdit(EditCommand command) const {
    return (command == EditCommand::SelectAll && scene_ != nullptr) ||
           (command == EditCommand::SelectNone && !workbench_.document().selection().subjects.empty());
}

void MapCanvas::edit(EditCommand command) {
    std::vector<Subject> subjects;
    for (std::uint32_t room = 0; command == EditCommand::SelectAll && room < scene_->rooms().size(); ++room) {
        if (!scene_->floor().rooms[room].isCorridor) {
            subjects.push_back(subjectOf(room));
        }
    }
    workbench_.document().select(std::move(subjects));
}

void MapCanvas::paintContent(QPainter& painter, const QRectF& /*visible*/) {
    painter.resetTransform();
    const MapPalette& colours = mapPalette();
    painter.fillRect(rect(), colours.background);
    if (scene_ == nullptr || scene_->rooms().empty()) {
        paintNotice(painter, emptyMapNotice(workbench_.document().currentFloor(), controller_));
        return;
    }
    MapLayers layers = schematicLayers(labels_);
    workbench_.service<ArtSession>()->dress(layers, shown_, *this);
    // Under the labels, so that they stay legible.
    if (!selected_.empty()) {
        layers.insert(layers.end() - 1, highlightLayer(selected_, &MapPalette::selection));
    }
    layers.insert(layers.end(), {paintBoundsLayer, paintPinLayer});
    if (faded_) {
        layers.emplace_back([](QPainter& over, const MapFrame& frame) {
            over.fillRect(frame.viewport.pixels, withAlpha(frame.palette.background, 0.5F));
        });
    }
    if (!atFault_.empty()) {
        layers.push_back(highlightLayer(atFault_, &MapPalette::fault));
    }
    layers.push_back(stuckLayer(stuck_));
    paintFloor(painter, *scene_, {rect(), toScreen().map(QPointF()), scale(), showsGrid()}, colours, layers);
}

QRectF MapCanvas::contentBounds() const {
    if (scene_ == nullptr) {
        return {};
    }
    // Bounds far beyond the floor would leave it tiny.
    const Box rooms = scene_->bounds();
    const QRectF area =
        areaOf(intersection(limitsAround(*scene_), rooms.grown(std::max(rooms.width(), rooms.height()) / 2)));
    // A partial floor is there to be studied, so it leaves room for the banner.
    return shown_->isFound() && !clearsBanner_ ? area : area.adjusted(0, -0.4 * area.height(), 0, 0);
}

QRectF MapCanvas::selectionBounds() const {
    Box bounds;
    for (std::size_t room = 0; room < selected_.size(); ++room) {
        if (selected_[room]) {
            bounds = united(bounds, scene_->rooms()[room].bounds);
        }
    }
    return areaOf(bounds);
}

void MapCanvas::nudge(Point step, bool large) {
    const double pixels = large ? 240 : 48;
    setView({view().centre + QPointF(step.x, step.y) * pixels / scale(), view().zoom});
}

void MapCanvas::pointerMoved(const PointerEvent& event) {
    const Point tile = event.cell();
    setStatus(scene_ == nullptr ? QString()
                                : (describeTile(*scene_, tile) << QString("%1, %2").arg(tile.x).arg(tile.y))
                                      .join(QStringLiteral(" \u00b7 ")));
}

void MapCanvas::showContextMenu(const PointerEvent& event, QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto subject = subjectAt(event.cell())) {
        if (!std::ranges::contains(workbench_.document().selection().subjects, *subject)) {
            workbench_.document().select({*subject});
        }
        menu->addAction(tr("Open Template"), this, [this, tile = event.cell()] { openTemplateAt(tile); });
        menu->addAction(tr("Show in Graph"), this, [this, subject] { workbench_.reveal({*subject}); });
        menu->addSeparator();
    }
    for (const char* id : {"map.pin", "map.pinTemplate", "map.unpin", "map.rerollSelection", "map.rerollRest"}) {
        if (QAction* action = workbench_.actions().find(id); action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Fit the Floor"), this, [this] { fit(); });
    for (const char* id : {"map.newSeed", "map.savePicture", "map.saveLayout"}) {
        menu->addAction(workbench_.actions().find(id));
    }
    menu->popup(globalPosition);
}

bool MapCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || scene_ == nullptr) {
        return Canvas::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QStringList lines = describeTile(*scene_, cellAt(toWorld(help.pos())));
    QToolTip::showText(help.globalPos(), lines.empty() ? QString() : plainTooltip(lines.join('\n')), this);
    return true;
}

} // namespace warren
