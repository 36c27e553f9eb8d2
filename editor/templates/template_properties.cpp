#include "editor/templates/template_properties.h"

#include "core/edit/parts.h"
#include "core/model/limits.h"
#include "editor/drawing/template_thumbnail.h"
#include "editor/drawing/viewport.h"
#include "editor/forms/fields_editor.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/theme.h"
#include "editor/templates/door_properties.h"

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
    TransformToggle(Document& document, Transform transform)
        : document_(document), templates_(partsInHand(document, &Project::templates)), transform_(transform) {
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
        const std::vector<bool> allowed = templates_.each(
            [this](const RoomTemplate& room) { return std::ranges::contains(room.transforms, transform_); });
        state_ = checkStateOf(std::count(allowed.begin(), allowed.end(), true), std::ssize(allowed));
        setChecked(state_ == Qt::Checked);
        // Eight pictures of a large room would slow a stroke, so they wait for its end.
        if (!document_.hasDraft()) {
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
        if (const RoomTemplate* room = document_.currentTemplate()) {
            painter.setOpacity(isOn ? 1 : 0.5);
            painter.drawImage(4, 4,
                              templateThumbnail(*room, transform_, document_.project().sockets, mapPalette(),
                                                {width() - 8, captionTop - 4}, devicePixelRatioF()));
        }
    }

private:
    void allow(bool allowed) {
        Project project = document_.committed();
        bool leavesNone = false;
        templates_.change(project, [&](RoomTemplate& room) {
            std::erase(room.transforms, transform_);
            if (allowed) {
                room.transforms.push_back(transform_);
                std::ranges::sort(room.transforms);
            }
            leavesNone = leavesNone || room.transforms.empty();
        });
        if (leavesNone) {
            document_.refuse(tr("A template needs at least one transform."));
        } else {
            document_.apply(tr("Change Transforms"), std::move(project));
        }
        showState();
    }

    Document& document_;
    Edited<RoomTemplate> templates_;
    Transform transform_;
    Qt::CheckState state_ = Qt::Unchecked;
};

void addTransformToggles(Form& form, Document& document) {
    auto* toggles = new QWidget;
    auto* grid = new QGridLayout(toggles);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (const Transform transform : allTransforms) {
        auto* toggle = new TransformToggle(document, transform);
        grid->addWidget(toggle, static_cast<int>(transform) / 4, static_cast<int>(transform) % 4);
        form.onRefresh([toggle] { toggle->showState(); });
        QObject::connect(&document, &Document::committedChanged, toggle, [toggle] { toggle->update(); });
    }
    form.addRow({}, toggles);
}

void showSetMembership(QListWidget& list, Document& document) {
    const std::vector<TemplateSet>& sets = document.project().sets;
    const std::vector<TemplateId> ids = idsInHand<TemplateId>(document);
    const QSignalBlocker blocker(list);
    setRowCount(list, sets.size());
    for (int row = 0; row < std::ssize(sets); ++row) {
        const TemplateSet& set = sets[static_cast<std::size_t>(row)];
        QListWidgetItem* item = list.item(row);
        item->setText(qtText(set.id));
        const auto isMember = [&](const TemplateId& id) { return std::ranges::contains(set.templates, id); };
        item->setCheckState(checkStateOf(std::ranges::count_if(ids, isMember), std::ssize(ids)));
    }
    fitToRows(list, 6);
}

void addSetMembership(Form& form, Document& document) {
    auto* list = new QListWidget;
    list->setObjectName("template.sets");
    list->setToolTip(QObject::tr("A room of the graph is built from any template of its set."));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(list, &QListWidget::itemChanged, list, [&document](const QListWidgetItem* item) {
        const bool joins = item->checkState() == Qt::Checked;
        Project project = document.committed();
        for (const TemplateId& id : idsInHand<TemplateId>(document)) {
            setMembership(project, SetId(item->text().toStdString()), id, joins);
        }
        document.apply(joins ? QObject::tr("Add to Set") : QObject::tr("Remove from Set"), std::move(project));
    });
    const auto hasSets = [&document] { return !document.project().sets.empty(); };
    form.addHeading(QObject::tr("In sets"), hasSets);
    form.addRow({}, list, hasSets);
    form.onRefresh([list, &document] { showSetMembership(*list, document); });
}

} // namespace

Form* makeTemplateProperties(DrawingBoard& board, QAction* clearDoors) {
    Document& document = board.document();
    const Edited<RoomTemplate> templates = partsInHand(document, &Project::templates);
    auto* form = new Form(document);
    form->addHeading(QObject::tr("Template"));
    form->addName("template.name", [&document] { return lonePartInHand<TemplateId>(document); }, renamePart);
    form->addNumber(
        templates.plain({"template.weight", QObject::tr("Weight"),
                         QObject::tr("How often it is chosen, relative to the other templates of its set.")},
                        &RoomTemplate::weight),
        {limits::leastWeight, limits::greatestWeight, 0.25}, 3);
    addDoorProperties(*form, board, clearDoors);
    form->addHeading(QObject::tr("Transforms"));
    addTransformToggles(*form, document);
    addSetMembership(*form, document);
    addFieldsEditor(*form, document, "template.fields", templates.within(&RoomTemplate::fields));
    return form;
}

} // namespace warren
