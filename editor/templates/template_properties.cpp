#include "editor/templates/template_properties.h"

#include "core/edit/parts.h"
#include "core/model/limits.h"
#include "editor/drawing/template_thumbnail.h"
#include "editor/drawing/viewport.h"
#include "editor/forms/fields_editor.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_marks.h"
#include "editor/templates/door_properties.h"
#include "editor/templates/selected_templates.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QGridLayout>
#include <QListWidget>
#include <QPainter>

namespace warren {
namespace {

Qt::CheckState checkStateOf(std::ptrdiff_t having, std::ptrdiff_t all) {
    if (having == 0) {
        return Qt::Unchecked;
    }
    return having == all ? Qt::Checked : Qt::PartiallyChecked;
}

/// The current template under one transform. A click allows or forbids that transform for every selected template.
class TransformToggle : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(TransformToggle)

public:
    TransformToggle(SelectedTemplates templates, Transform transform) : templates_(templates), transform_(transform) {
        const std::array captions{tr("As drawn"), tr("90°"),    tr("180°"),   tr("270°"),
                                  tr("Flip X"),   tr("Flip Y"), tr("Flip ╲"), tr("Flip ╱")};
        const std::array tips{tr("as it is drawn"),
                              tr("turned a quarter clockwise"),
                              tr("turned half way round"),
                              tr("turned a quarter anticlockwise"),
                              tr("with left and right swapped"),
                              tr("with top and bottom swapped"),
                              tr("mirrored in the diagonal from the top left"),
                              tr("mirrored in the diagonal from the top right")};
        setObjectName("template.transform." + qtText(keywordOf(transform)));
        setText(captions[static_cast<std::size_t>(transform)]);
        setToolTip(tr("Allow the room to be placed %1").arg(tips[static_cast<std::size_t>(transform)]));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setMinimumWidth(44);
        setFixedHeight(46 + fontMetrics().height());
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, this, &TransformToggle::allow);
    }

    void showState() {
        const std::vector<bool> allowed = templates_.read<bool>(
            [this](const RoomTemplate& room) { return std::ranges::count(room.transforms, transform_) > 0; });
        state_ = checkStateOf(std::count(allowed.begin(), allowed.end(), true), std::ssize(allowed));
        setChecked(state_ == Qt::Checked);
        // Eight pictures of a large room would slow a stroke, so they wait for its end.
        if (!templates_.document().hasDraft()) {
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const bool isOn = state_ != Qt::Unchecked;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor edge = underMouse() || hasFocus() ? theme().text : theme().border;
        painter.setPen(QPen(isOn && !hasFocus() ? theme().accent : edge, isOn ? 2 : 1,
                            state_ == Qt::PartiallyChecked ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(isOn ? withAlpha(theme().accent, 0.14F) : theme().field);
        painter.drawRoundedRect(grown(rect(), isOn ? -1 : -0.5), 5, 5);

        QFont small = font();
        small.setPixelSize(11);
        painter.setFont(small);
        painter.setPen(isOn ? theme().text : theme().mutedText);
        const int captionTop = height() - fontMetrics().height() - 2;
        painter.drawText(QRect(0, captionTop, width(), fontMetrics().height()), Qt::AlignCenter, text());
        const Document& document = templates_.document();
        if (const RoomTemplate* room = document.currentTemplate()) {
            painter.setOpacity(isOn ? 1 : 0.5);
            painter.drawImage(4, 4,
                              templateThumbnail(*room, transform_, document.project().sockets, boardPalette(),
                                                {width() - 8, captionTop - 4}, devicePixelRatioF()));
        }
    }

private:
    void allow(bool allowed) {
        Project project = templates_.document().committed();
        bool leavesNone = false;
        templates_.change(project, [&](RoomTemplate& room) {
            std::erase(room.transforms, transform_);
            if (allowed) {
                room.transforms.push_back(transform_);
                std::ranges::sort(room.transforms);
            }
            leavesNone = leavesNone || room.transforms.empty();
        });
        templates_.document().apply(
            tr("Change Transforms"),
            leavesNone ? EditResult(tl::unexpected(tr("A template needs at least one transform.").toStdString()))
                       : EditResult(std::move(project)));
        showState();
    }

    SelectedTemplates templates_;
    Transform transform_;
    Qt::CheckState state_ = Qt::Unchecked;
};

void addTransformToggles(Form& form, SelectedTemplates templates) {
    auto* toggles = new QWidget;
    auto* grid = new QGridLayout(toggles);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (const Transform transform : allTransforms) {
        auto* toggle = new TransformToggle(templates, transform);
        grid->addWidget(toggle, static_cast<int>(transform) / 4, static_cast<int>(transform) % 4);
        form.onRefresh([toggle] { toggle->showState(); });
        QObject::connect(&templates.document(), &Document::committedChanged, toggle, [toggle] { toggle->update(); });
    }
    form.addRow({}, toggles);
}

void showSetMembership(QListWidget& list, SelectedTemplates templates) {
    const std::vector<TemplateSet>& sets = templates.document().project().sets;
    const std::vector<TemplateId> ids = templates.ids();
    const QSignalBlocker blocker(list);
    while (list.count() > std::ssize(sets)) {
        delete list.takeItem(list.count() - 1);
    }
    for (int row = 0; row < std::ssize(sets); ++row) {
        const TemplateSet& set = sets[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(qtText(set.id));
        const auto isMember = [&](const TemplateId& id) { return std::ranges::count(set.templates, id) > 0; };
        item->setCheckState(checkStateOf(std::ranges::count_if(ids, isMember), std::ssize(ids)));
    }
    list.setFixedHeight(std::min(list.count(), 6) * std::max(list.sizeHintForRow(0), 0) + 2 * list.frameWidth() + 2);
}

void addSetMembership(Form& form, SelectedTemplates templates) {
    auto* list = new QListWidget;
    list->setObjectName("template.sets");
    list->setToolTip(QObject::tr("A room of the graph is built from any template of its set."));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(list, &QListWidget::itemChanged, list, [list, templates](const QListWidgetItem* item) {
        const bool joins = item->checkState() == Qt::Checked;
        Project project = templates.document().committed();
        std::vector<TemplateId>& members = project.sets.at(static_cast<std::size_t>(list->row(item))).templates;
        for (const TemplateId& id : templates.ids()) {
            if (!joins) {
                std::erase(members, id);
            } else if (std::ranges::count(members, id) == 0) {
                members.push_back(id);
            }
        }
        templates.document().apply(joins ? QObject::tr("Add to Set") : QObject::tr("Remove from Set"),
                                   std::move(project));
    });
    const auto hasSets = [templates] { return !templates.document().project().sets.empty(); };
    form.addHeading(QObject::tr("In sets"), hasSets);
    form.addRow({}, list, hasSets);
    form.onRefresh([list, templates] { showSetMembership(*list, templates); });
}

} // namespace

Form* makeTemplateProperties(DrawingBoard& board, QAction* clearDoors) {
    const SelectedTemplates templates(board.document());
    auto* form = new Form(board.document());
    form->addName(
        "template.name",
        [templates] {
            const std::vector<TemplateId> ids = templates.ids();
            return ids.size() == 1 ? std::optional(Subject::of(ids.front())) : std::nullopt;
        },
        renamePart);
    form->addNumber(templates.property<double>(
                        "template.weight", QObject::tr("Weight"),
                        QObject::tr("How often it is chosen, relative to the other templates of its set."),
                        &RoomTemplate::weight, [](RoomTemplate& room, double weight) { room.weight = weight; }),
                    {limits::leastWeight, limits::greatestWeight, 0.25}, 3);
    addDoorProperties(*form, board, clearDoors);
    form->addHeading(QObject::tr("Transforms"));
    addTransformToggles(*form, templates);
    addSetMembership(*form, templates);
    addFieldsEditor(*form, board.document(),
                    {"template.fields", [templates] { return templates.read<Fields>(&RoomTemplate::fields); },
                     [templates](Project& project, const std::function<void(Fields&)>& change) {
                         templates.change(project, [&](RoomTemplate& room) { change(room.fields); });
                     }});
    return form;
}

} // namespace warren
