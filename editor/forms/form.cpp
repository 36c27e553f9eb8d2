#include "editor/forms/form.h"

#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStandardItemModel>

namespace warren {
namespace {

constexpr auto mixedText = "Mixed";
constexpr int labelWidth = 92;

/// A click on a mixed box checks it, and no click makes it mixed.
class MixedCheckBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void nextCheckState() override { setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked); }
};

template <class T>
std::optional<T> sharedValue(const std::vector<T>& values) {
    const bool same = std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) == values.end();
    return same ? std::optional<T>(values.front()) : std::nullopt;
}

void showLine(QLineEdit& line, const QString& text) {
    if (line.text() != text) {
        line.setText(text);
        line.setCursorPosition(0);
    }
}

} // namespace

Form::Form(Document& document, QWidget* parent) : QWidget(parent), document_(document), rows_(new QGridLayout(this)) {
    rows_->setContentsMargins(10, 2, 10, 4);
    rows_->setHorizontalSpacing(8);
    rows_->setVerticalSpacing(4);
    rows_->setColumnStretch(1, 1);
    const auto refreshIfShown = [this] {
        if (isVisibleTo(window()) && revisionRead_ != document_.revision()) {
            refresh();
        }
    };
    connect(&document, &Document::changed, this, refreshIfShown);
    connect(&document, &Document::selectionChanged, this, refreshIfShown);
}

void Form::onRefresh(std::function<void()> update) {
    updates_.push_back(std::move(update));
}

void Form::refresh() {
    if (refreshing_) {
        return;
    }
    const QScopedValueRollback guard(refreshing_, true);
    revisionRead_ = document_.revision();
    for (const auto& update : updates_) {
        update();
    }
}

void Form::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Form::changeEvent(QEvent* event) {
    // Links and swatches hold the colours of the theme that they were made in.
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        QMetaObject::invokeMethod(this, &Form::refresh, Qt::QueuedConnection);
    }
}

void Form::addRow(const QString& label, QWidget* widget, const Condition& shown) {
    const int row = rows_->rowCount();
    QList<QWidget*> parts{widget};
    if (label.isEmpty()) {
        rows_->addWidget(widget, row, 0, 1, 2);
    } else {
        QLabel* name = plainLabel(label, "muted");
        name->setMinimumWidth(std::max(labelWidth, name->sizeHint().width()));
        name->setToolTip(widget->toolTip());
        widget->setAccessibleName(label);
        rows_->addWidget(name, row, 0);
        rows_->addWidget(widget, row, 1);
        parts << name;
    }
    if (shown) {
        onRefresh([parts, shown] {
            const bool isShown = shown();
            for (QWidget* part : parts) {
                part->setVisible(isShown);
            }
        });
    }
}

void Form::addHeading(const QString& text, const Condition& shown) {
    addRow({}, plainLabel(text, "heading"), shown);
}

void Form::addNote(const std::function<QString()>& text) {
    QLabel* note = plainLabel({}, "muted");
    note->setWordWrap(true);
    note->setMinimumWidth(labelWidth);
    addRow({}, note, [note, text] {
        note->setText(text());
        return !note->text().isEmpty();
    });
}

template <class T>
void Form::bind(const Property<T>& property, QWidget* editor, std::function<void(const std::optional<T>&)> show,
                bool labelled) {
    editor->setObjectName(property.id);
    editor->setToolTip(property.tooltip.isEmpty() ? QString() : plainTooltip(property.tooltip));
    settleInPanel(*editor);
    addRow(labelled ? property.label : QString(), editor, [read = property.read, show = std::move(show)] {
        const std::vector<T> values = read();
        if (!values.empty()) {
            show(sharedValue(values));
        }
        return !values.empty();
    });
}

template <class T>
void Form::commit(const Property<T>& property, const T& value, bool merges) {
    if (refreshing_ || property.read().empty()) {
        return;
    }
    Project project = document_.committed();
    property.write(project, value);
    document_.apply("Change " + property.label, std::move(project), {.mergeKey = merges ? property.id : QString()});
    refresh();
}

void Form::addName(const QString& id, const std::function<std::optional<Subject>()>& subject,
                   const std::function<EditResult(const Project&, const Subject&, const std::string&)>& rename) {
    auto* line = new QLineEdit;
    const auto read = [subject] {
        const auto named = subject();
        return named ? std::vector{named->id} : std::vector<std::string>{};
    };
    bind<std::string>({id, "Name", "Renaming updates everything that refers to it.", read}, line,
                      [line](const auto& name) { showLine(*line, qtText(*name)); });
    whenTyped(line, [this, subject, rename](const QString& typed) {
        const std::string name = typed.trimmed().toStdString();
        if (const auto old = subject(); old && old->id != name && !refreshing_) {
            document_.apply("Rename", rename(document_.committed(), *old, name),
                            {.select = std::vector{Subject{old->kind, name, old->floor}}});
        }
        refresh();
    });
}

void Form::addText(const Property<std::string>& property) {
    auto* line = new QLineEdit;
    bind<std::string>(property, line, [line](const auto& text) {
        line->setPlaceholderText(text ? "" : mixedText);
        showLine(*line, qtText(text.value_or("")));
    });
    whenTyped(line, [this, property](const QString& text) { commit(property, text.toStdString(), false); });
}

void Form::addParagraph(const Property<std::string>& property) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight(6 * fontMetrics().lineSpacing());
    bind<std::string>(property, box, [box](const auto& text) {
        box->setPlaceholderText(text ? "" : mixedText);
        if (const QString shown = qtText(text.value_or("")); shown != box->toPlainText()) {
            box->setPlainText(shown);
        }
    });
    connect(box, &QPlainTextEdit::textChanged, this,
            [this, property, box] { commit(property, box->toPlainText().toStdString(), true); });
}

void Form::addCheck(const Property<bool>& property) {
    auto* box = new MixedCheckBox(property.label);
    bind<bool>(
        property, box,
        [box](const auto& on) {
            box->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
        },
        false);
    connect(box, &QCheckBox::clicked, this,
            [this, property, box] { commit(property, box->checkState() == Qt::Checked, false); });
}

template <class Box, class T>
void Form::addSpinBox(Box* box, const Property<T>& property, const Range<T>& range) {
    box->setKeyboardTracking(false);
    box->setSingleStep(range.step);
    box->setRange(range.least, range.greatest);
    // A mixed box sits one step below its range, where it shows its special text.
    bind<T>(property, box, [box, range](const std::optional<T>& value) {
        box->setMinimum(value ? range.least : range.least - range.step);
        box->setSpecialValueText(value ? range.leastText : mixedText);
        box->setValue(value.value_or(box->minimum()));
        box->template findChild<QLineEdit*>()->setModified(false);
    });
    connect(box, &Box::valueChanged, this,
            [this, property, range](T value) { commit(property, std::max(value, range.least), true); });
}

void Form::addInteger(const Property<int>& property, const Range<int>& range) {
    addSpinBox(new QSpinBox, property, range);
}

void Form::addNumber(const Property<double>& property, const Range<double>& range, int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    addSpinBox(box, property, range);
}

void Form::addChoice(const Property<std::string>& property, const std::function<std::vector<Choice>()>& choices) {
    auto* box = new QComboBox;
    box->setPlaceholderText(mixedText);
    box->setMaxVisibleItems(16);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bind<std::string>(property, box, [box, choices](const auto& value) {
        // All at once: a floor's doors can be thousands, and the box does some work for each change.
        QList<QStandardItem*> items;
        for (const Choice& choice : choices()) {
            items << (choice.icon.isNull() ? new QStandardItem(choice.text)
                                           : new QStandardItem(choice.icon, choice.text));
            items.back()->setData(qtText(choice.value), Qt::UserRole);
        }
        box->clear();
        static_cast<QStandardItemModel*>(box->model())->invisibleRootItem()->appendRows(items);
        if (value && box->findData(qtText(*value)) < 0) {
            box->addItem(icon("warning"), value->empty() ? "(none)" : qtText(*value + " (missing)"), qtText(*value));
        }
        box->setCurrentIndex(value ? box->findData(qtText(*value)) : -1);
    });
    connect(box, &QComboBox::activated, this,
            [this, property, box](int row) { commit(property, box->itemData(row).toString().toStdString(), false); });
}

} // namespace warren
