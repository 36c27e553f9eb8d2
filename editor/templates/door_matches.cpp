#include "editor/templates/door_matches.h"

#include "core/diagnose/door_compatibility.h"
#include "core/problems/wording.h"
#include "editor/drawing/template_thumbnail.h"
#include "editor/drawing/viewport.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/generation/latest_job.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace warren {
namespace {

constexpr std::size_t mostMatchRows = 150;

/// The doors of one template that stand alike with the selected door.
struct MatchGroup {
    TemplateId templateId;
    std::string reason;
    std::vector<std::size_t> lines;
};

std::vector<MatchGroup> groupedMatches(const std::vector<DoorMatch>& matches) {
    std::vector<MatchGroup> groups;
    std::map<std::pair<TemplateId, std::string>, std::size_t> known;
    for (const DoorMatch& match : matches) {
        const auto [entry, isNew] = known.try_emplace({match.door.templateId, match.reason}, groups.size());
        if (isNew) {
            groups.push_back({match.door.templateId, match.reason});
        }
        if (match.door.line) {
            groups[entry->second].lines.push_back(*match.door.line);
        }
    }
    // Those that fit have no reason, and so stay first.
    std::ranges::stable_sort(groups, {}, &MatchGroup::reason);
    return groups;
}

std::string whichDoors(const Doors& doors, const std::vector<std::size_t>& lines) {
    if (lines.empty() || (lines.size() > 1 && lines.size() == doors.lines.size())) {
        return "any door";
    }
    const Point first = doors.lines[lines.front()].from;
    return lines.size() == 1 ? fmt::format("door at ({},\u00a0{})", first.x, first.y) : counted(lines.size(), "door");
}

class DoorMatchesPane : public QWidget {
public:
    DoorMatchesPane(TemplateCanvas& canvas, Workbench& workbench)
        : canvas_(canvas), workbench_(workbench), note_(plainLabel({}, "muted")), list_(new QListWidget) {
        setObjectName("panelBody");
        setAttribute(Qt::WA_StyledBackground);
        setFixedWidth(16 * fontMetrics().height());
        note_->setObjectName("door.matches.note");
        note_->setWordWrap(true);
        list_->setObjectName("door.matches");
        list_->setAccessibleName(tr("What this door joins"));
        wrapRows(*list_);
        list_->setIconSize({32, 32});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 2, 2, 2);
        column->addWidget(plainLabel(tr("What this door joins"), "heading"));
        column->addWidget(note_);
        column->addWidget(list_, 1);
        hide();

        // Queued, so that a gesture has ended before the canvas changes its width.
        const auto soon = Qt::QueuedConnection;
        connect(&canvas, &Canvas::toolChanged, this, &DoorMatchesPane::follow, soon);
        connect(&canvas.board(), &DrawingBoard::selectionChanged, this, &DoorMatchesPane::follow, soon);
        connect(&canvas.board(), &DrawingBoard::switched, this, &DoorMatchesPane::follow, soon);
        connect(&workbench, &Workbench::pageChanged, this, &DoorMatchesPane::follow, soon);
        connect(&workbench.document(), &Document::committedChanged, this, &DoorMatchesPane::forget);
        connect(&workbench.document(), &Document::committedChanged, this, &DoorMatchesPane::follow, soon);
        connect(list_, &QListWidget::itemActivated, this, &DoorMatchesPane::goTo);
    }

private:
    std::optional<DoorRef> chosenDoor() const {
        const DrawingBoard& board = canvas_.board();
        const RoomTemplate& room = board.shown().room;
        if (room.doors.mode == DoorMode::Simple) {
            return DoorRef{room.id};
        }
        return board.selectedDoors().size() == 1 ? std::optional(DoorRef{room.id, board.selectedDoors().front()})
                                                 : std::nullopt;
    }

    bool isWanted() const {
        const DrawingBoard& board = canvas_.board();
        const Box area = board.selectedArea();
        const auto holdsArea = [&](const DoorRun& run) { return (run.tiles + board.shown().origin).contains(area); };
        return board.hasTemplate() && workbench_.currentCanvas() == &canvas_ &&
               (canvas_.tool() == &canvas_.tools().door || !board.selectedDoors().empty() ||
                (!area.empty() && std::ranges::any_of(board.shape().doors, holdsArea)));
    }

    void forget() {
        job_.cancel();
        door_.reset();
        groups_.clear();
    }

    /// The template stays where it is under the pointer, unless the list would then cover some of it.
    void showBesideCanvas(bool isShown) {
        if (isShown != isHidden()) {
            return;
        }
        const auto view = canvas_.view();
        QRectF area = canvas_.visibleArea();
        const double unitsPerPixel = area.width() / std::max(canvas_.width(), 1);
        setVisible(isShown);
        parentWidget()->layout()->activate();
        area.setWidth(unitsPerPixel * canvas_.width());
        const DrawingBoard& board = canvas_.board();
        if (!canvas_.isVisible() || !board.hasTemplate()) {
            return;
        }
        if (!canvas_.isFitted() || areaOf(board.shown().box()).right() < area.right()) {
            canvas_.setView({area.center(), view.zoom});
        }
    }

    void follow() {
        if (workbench_.document().hasDraft()) {
            return;
        }
        if (!canvas_.hasGesture()) {
            showBesideCanvas(isWanted());
        }
        const auto door = isHidden() ? std::nullopt : chosenDoor();
        if (!door) {
            forget();
            list_->clear();
            note_->setText(tr("Click one door to see what it can join, and why not the rest."));
        } else if (door != std::exchange(door_, door)) {
            job_.start(
                [project = workbench_.document().committed(), registry = workbench_.registry(), door](const Control&) {
                    return groupedMatches(doorCompatibility(Catalogue(project), *door, registry));
                },
                [this](std::vector<MatchGroup> groups) { showGroups(std::move(groups)); });
        }
    }

    void showGroups(std::vector<MatchGroup> groups) {
        groups_ = std::move(groups);
        list_->clear();
        if (groups_.empty()) {
            note_->setText(tr("This door cannot be used. It must lie on the outline and lead to floor."));
            return;
        }
        note_->setText(door_->line ? tr("Double-click a row to go to its doors.")
                                   : tr("These are simple doors, so this holds for all of them."));
        const auto refused =
            std::ranges::find_if(groups_, [](const MatchGroup& group) { return !group.reason.empty(); });
        const auto fitting = static_cast<std::size_t>(refused - groups_.begin());
        addSection(fitting > 0 ? tr("Can join") : tr("Can join nothing"), fitting > 0 ? &Theme::success : &Theme::error,
                   0, fitting > 0 ? fitting : groups_.size());
        if (fitting > 0 && fitting < groups_.size()) {
            addSection(tr("Cannot join"), &Theme::error, fitting, groups_.size());
        }
    }

    void addSection(const QString& title, QColor Theme::* colour, std::size_t begin, std::size_t end) {
        auto* heading = new QListWidgetItem(title, list_);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setForeground(theme().*colour);
        heading->setFlags(Qt::ItemIsEnabled);
        const Project& project = workbench_.document().committed();
        const auto sockets = std::make_shared<const std::vector<Socket>>(project.sockets);
        for (std::size_t index = begin; index < std::min(end, begin + mostMatchRows); ++index) {
            const MatchGroup& group = groups_[index];
            if (!group.reason.empty() && (index == begin || group.reason != groups_[index - 1].reason)) {
                (new QListWidgetItem(qtText(group.reason), list_))->setFlags(Qt::ItemIsEnabled);
            }
            const Shared<RoomTemplate> drawn = project.templates[indexOf(project.templates, group.templateId).value()];
            const QIcon picture = paintedIcon([drawn, sockets](QPainter& painter, const QRectF& area) {
                paintTemplateThumbnail(painter, area, *drawn, Transform::Identity, *sockets, mapPalette());
            });
            const std::string text = fmt::format("{}: {}", drawn->id.text(), whichDoors(drawn->doors, group.lines));
            (new QListWidgetItem(picture, qtText(text), list_))->setData(Qt::UserRole, QVariant::fromValue(index));
        }
        if (end - begin > mostMatchRows) {
            (new QListWidgetItem(tr("and %1 more").arg(end - begin - mostMatchRows), list_))->setFlags({});
        }
    }

    void goTo(const QListWidgetItem* row) {
        const QVariant index = row->data(Qt::UserRole);
        if (index.isValid() && index.value<std::size_t>() < groups_.size()) {
            const MatchGroup group = groups_[index.value<std::size_t>()];
            workbench_.reveal({Subject::of(group.templateId)});
            canvas_.board().selectDoors(group.lines);
        }
    }

    TemplateCanvas& canvas_;
    Workbench& workbench_;
    QLabel* note_;
    QListWidget* list_;
    /// Whose matches are shown or on their way.
    std::optional<DoorRef> door_;
    std::vector<MatchGroup> groups_;
    LatestJob job_;
};

} // namespace

QWidget* withDoorMatches(TemplateCanvas& canvas, Workbench& workbench) {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(&canvas, 1);
    row->addWidget(new DoorMatchesPane(canvas, workbench));
    page->setFocusProxy(&canvas);
    return page;
}

} // namespace warren
