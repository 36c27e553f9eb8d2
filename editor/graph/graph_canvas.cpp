#include "editor/graph/graph_canvas.h"

#include "core/arrange/spacing.h"
#include "editor/forms/qt_text.h"
#include "editor/graph/graph_commands.h"
#include "editor/graph/graph_menu.h"
#include "editor/graph/graph_painting.h"

#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace warren {
namespace {

QString graphDescription(const Floor& floor, const GraphHit& hit) {
    QStringList parts{qtText(hit.subject.id)};
    if (hit.isRoom()) {
        const Room& room = *findById(floor.rooms, RoomId(hit.subject.id));
        parts << QObject::tr("set %1").arg(qtText(room.set));
        if (room.pin) {
            parts << QObject::tr("pinned to %1").arg(qtText(room.pin->templateId));
        }
    } else {
        const Connection& connection = *findById(floor.connections, ConnectionId(hit.subject.id));
        parts << (connection.corridor ? QObject::tr("corridor from %1").arg(qtText(*connection.corridor))
                                      : QObject::tr("joined directly"));
        if (connection.direction) {
            parts << QObject::tr("heads %1").arg(qtText(keywordOf(*connection.direction)));
        }
    }
    return parts.join(" · ");
}

} // namespace

GraphCanvas::GraphCanvas(Workbench& workbench, GraphSession& session)
    : Canvas(1), workbench_(workbench), session_(session), nameBox_(new QLineEdit(this)) {
    setObjectName("graph.canvas");
    setGreatestFitZoom(1);
    nameBox_->setObjectName("graph.nameBox");
    nameBox_->setAlignment(Qt::AlignCenter);
    nameBox_->hide();
    nameBox_->installEventFilter(this);
    connect(nameBox_, &QLineEdit::editingFinished, this, [this] { endRename(true); });
    connect(this, &Canvas::viewChanged, this, [this] { endRename(true); });

    connect(&session.document(), &Document::changed, this, [this](const ChangeSet& changes) {
        endRename(false);
        if (changes.opened) {
            viewed_ = {};
            followSession();
        }
    });
    connect(&session.document(), &Document::committedChanged, this, [this] { cancelGesture(); });
    connect(&session, &GraphSession::changed, this, &GraphCanvas::followSession);
    connect(&session, &GraphSession::arranged, this, &Canvas::fit);
    connect(&workbench, &Workbench::revealed, this, [this] {
        if (isVisible()) {
            showSelection();
        }
    });
}

void GraphCanvas::followSession() {
    if (std::exchange(viewed_, session_.floorId()) != session_.floorId()) {
        cancelGesture();
        forgetView();
        awaitsContent_ = true;
    }
    if (!isVisible()) {
        return;
    }
    if (awaitsContent_ && session_.isReady()) {
        awaitsContent_ = false;
        keepContentInView();
    }
    update();
    emit stateChanged();
}

void GraphCanvas::showEvent(QShowEvent* event) {
    Canvas::showEvent(event);
    followSession();
    showSelection();
}

void GraphCanvas::showSelection() {
    const QRectF area = selectionBounds();
    if (!area.isEmpty() && !isFitted()) {
        ensureVisible(area);
    } else if (!area.isEmpty() && !visibleArea().contains(area)) {
        fit();
    }
}

QPointF GraphCanvas::insertionPoint() const {
    return menuPoint_.value_or(pointer().value_or(view().centre));
}

bool GraphCanvas::canEdit(EditCommand command) const {
    if (!session_.isReady() || hasGesture()) {
        return false;
    }
    const GraphPart& part = session_.selected();
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy:
    case EditCommand::Duplicate:
        return !part.rooms.empty();
    case EditCommand::Paste:
    case EditCommand::PasteInPlace:
        return graph_commands::clipboardHasRooms();
    case EditCommand::Rename:
        return part.rooms.size() + part.connections.size() == 1;
    case EditCommand::SelectAll:
        return !session_.scene().nodes.empty();
    case EditCommand::Delete:
    case EditCommand::SelectNone:
        break;
    }
    return !part.empty();
}

void GraphCanvas::edit(EditCommand command) {
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy:
        graph_commands::copy(session_);
        emit stateChanged();
        break;
    case EditCommand::Paste:
    case EditCommand::PasteInPlace:
        graph_commands::paste(session_, command == EditCommand::Paste ? std::optional(insertionPoint()) : std::nullopt);
        showSelection();
        break;
    case EditCommand::Duplicate:
        graph_commands::duplicate(session_);
        showSelection();
        break;
    case EditCommand::Delete:
        graph_commands::remove(session_);
        break;
    case EditCommand::Rename:
        beginRename();
        break;
    case EditCommand::SelectAll:
        session_.document().select(session_.subjectsOf(wholeGraph(*session_.scene().floor)));
        break;
    case EditCommand::SelectNone:
        session_.document().select({});
        break;
    }
}

void GraphCanvas::paintContent(QPainter& painter, const QRectF& visible) {
    paintGrid(painter, 2 * graphSnapStep);
    const SetColours colours(session_.document().project());
    const GraphFrame frame{painter, session_.scene(), colours, visible, scale()};
    paintGraphLinks(frame);
    paintGraphNodes(frame);
}

void GraphCanvas::paintOverlay(QPainter& painter) {
    if (session_.document().currentFloor() == nullptr) {
        paintNotice(painter, tr("This project has no floors.\nAdd one in the project panel."));
    } else if (session_.isArranging()) {
        paintNotice(painter, tr("Arranging the graph…"));
    } else if (session_.scene().nodes.empty()) {
        paintNotice(painter, tr("Double-click to add the first room.\nThen drag from its rim to add the next."));
    }
}

QRectF GraphCanvas::contentBounds() const {
    const QRectF bounds = session_.scene().bounds();
    return bounds.isEmpty() ? nodeBoxAt({}) : bounds;
}

QRectF GraphCanvas::selectionBounds() const {
    return session_.scene().bounds(true);
}

void GraphCanvas::nudge(Point step, bool large) {
    graph_commands::nudge(session_, large ? pitched(step) : step * graphSnapStep);
}

void GraphCanvas::pointerMoved(const PointerEvent& event) {
    const GraphScene& scene = session_.scene();
    const GraphHit hit = graphHitAt(scene, event.at, scale());
    setStatus(hit ? graphDescription(*scene.floor, hit) : QString());
}

void GraphCanvas::showContextMenu(const PointerEvent& event, QPoint globalPosition) {
    if (!session_.isReady()) {
        return;
    }
    const GraphHit hit = graphHitAt(session_.scene(), event.at, scale());
    if (!hit) {
        session_.document().select({});
    } else if (!std::ranges::contains(session_.document().selection().subjects, hit.subject)) {
        session_.document().select({hit.subject});
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("graph.menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillGraphMenu(*menu, workbench_, session_);
    menuPoint_ = event.at;
    // Queued, because a menu hides before its action runs.
    connect(menu, &QMenu::aboutToHide, this, [this] { menuPoint_.reset(); }, Qt::QueuedConnection);
    menu->popup(globalPosition);
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || hasGesture()) {
        return Canvas::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const GraphHit hit = graphHitAt(session_.scene(), toWorld(help->pos()), scale());
    if (!hit) {
        QToolTip::hideText();
        return true;
    }
    QStringList lines{graphDescription(*session_.scene().floor, hit)};
    for (const Problem& problem : session_.problems()) {
        if (lines.size() < 5 && std::ranges::contains(problem.subjects, hit.subject)) {
            lines << qtText(problem.message);
        }
    }
    QToolTip::showText(help->globalPos(), plainTooltip(lines.join('\n')), this);
    return true;
}

void GraphCanvas::beginRename() {
    showSelection();
    const QRectF bounds = selectionBounds();
    const QPoint centre = bounds.isEmpty() ? rect().center() : toScreen().map(bounds.center()).toPoint();
    QRect box(0, 0, std::max(130, qRound(nodeSize.width * scale())), nameBox_->sizeHint().height());
    box.moveCenter(centre);
    renaming_ = session_.subjectsOf(session_.selected()).front();
    nameBox_->setGeometry(box);
    nameBox_->setText(qtText(renaming_->id));
    nameBox_->selectAll();
    nameBox_->show();
    nameBox_->setFocus();
}

void GraphCanvas::endRename(bool keep) {
    const std::optional<Subject> subject = std::exchange(renaming_, std::nullopt);
    if (!subject) {
        return;
    }
    if (nameBox_->hasFocus()) {
        setFocus();
    }
    nameBox_->hide();
    const std::string name = nameBox_->text().trimmed().toStdString();
    if (keep && name != subject->id) {
        session_.apply(tr("Rename"), graph_commands::renamed(session_, *subject, name));
    }
}

bool GraphCanvas::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        endRename(false);
        return true;
    }
    // A line edit reports the loss of focus only when its text has changed.
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        endRename(true);
    }
    return Canvas::eventFilter(watched, event);
}

} // namespace warren
