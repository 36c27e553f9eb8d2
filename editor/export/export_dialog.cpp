#include "editor/export/export_dialog.h"

#include "core/export/names.h"
#include "core/export/settings.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace warren {

ExportDialog::ExportDialog(const Registry& registry, Project project, const QDir& home, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), home_(home), description_(plainLabel("")), folder_(new QLineEdit),
      optionRows_(new QGridLayout) {
    setObjectName("export.dialog");
    setWindowTitle(tr("Export"));
    auto* list = new QListWidget;
    list->setObjectName("export.format");
    list->setAccessibleName(tr("Format"));
    const std::string usual = project_.exports.empty() ? "godot" : project_.exports.front().format;
    int first = 0;
    for (const auto& [id, exporter] : registry.exporters) {
        if (id == usual) {
            first = list->count();
        }
        formats_.push_back(exporter->info());
        auto* item = new QListWidgetItem(qtText(formats_.back().name), list);
        item->setData(Qt::UserRole, qtText(id));
        item->setSizeHint({fontMetrics().horizontalAdvance(item->text()) + 32, fontMetrics().height() + 14});
    }
    list->setFixedWidth(list->sizeHintForColumn(0) + 4);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    go->setObjectName("export.accept");
    go->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    const QString scope = project_.floors.size() > 1 ? tr("All %1 floors of seed %2").arg(project_.floors.size())
                                                     : tr("The floor of seed %1");

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(list, 0, 0);
    grid->addWidget(makeDetails(), 0, 1);
    grid->addWidget(plainLabel(scope.arg(static_cast<qulonglong>(project_.seed)), "muted"), 1, 0);
    grid->addWidget(buttons, 1, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(folder_, &QLineEdit::textChanged, go,
            [go](const QString& text) { go->setEnabled(!text.trimmed().isEmpty()); });
    connect(list, &QListWidget::currentRowChanged, this, &ExportDialog::showFormat);
    list->setCurrentRow(first);
    list->setFocus();
    resize(760, 400);
}

QWidget* ExportDialog::makeDetails() {
    description_->setWordWrap(true);
    folder_->setObjectName("export.folder");
    folder_->setAccessibleName(tr("Folder"));
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    QLabel* promise = plainLabel(tr("Warren asks before it replaces a file that you made or edited."), "muted");
    promise->setWordWrap(true);

    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_, 1);
    folderRow->addWidget(choose);
    optionRows_->setColumnStretch(1, 1);
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 6, 4, 0);
    column->addWidget(description_);
    column->addWidget(plainLabel(tr("Folder"), "heading"));
    column->addLayout(folderRow);
    column->addWidget(promise);
    column->addSpacing(8);
    column->addLayout(optionRows_);
    column->addStretch(1);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(details);
    return scroll;
}

ExportSettings ExportDialog::settings() const {
    ExportSettings settings{shown_->id,
                            QDir::cleanPath(home_.absoluteFilePath(folder_->text().trimmed())).toStdString()};
    for (const ExportOption& option : shown_->options) {
        if (const FieldValue& value = options_.at(option.id); value != option.initial) {
            settings.options.emplace(option.id, value);
        }
    }
    return settings;
}

void ExportDialog::showFormat(int row) {
    if (shown_ != nullptr) {
        project_ = withExportSettings(project_, settings());
    }
    shown_ = &formats_.at(static_cast<std::size_t>(row));
    const ExportSettings* saved = savedSettings(project_, shown_->id);
    const QString suggestion = home_.filePath(qtText(safeFileName(project_.name + ' ' + shown_->id, "export")));
    description_->setText(qtText(shown_->description));
    folder_->setText(QDir::toNativeSeparators(saved != nullptr ? qtText(saved->folder) : suggestion));

    while (const auto item = std::unique_ptr<QLayoutItem>(optionRows_->takeAt(0))) {
        delete item->widget();
    }
    options_ = saved != nullptr ? saved->options : Fields();
    int line = 0;
    QWidget* previous = folder_->nextInFocusChain();
    for (const ExportOption& option : shown_->options) {
        FieldValue& value = options_.try_emplace(option.id, option.initial).first->second;
        value = acceptedValue(option, value).value_or(option.initial);
        QWidget* editor = editorFor(option);
        editor->setObjectName("export.option." + qtText(option.id));
        editor->setAccessibleName(qtText(option.label));
        QLabel* note = plainLabel(qtText(option.description), "muted");
        note->setWordWrap(true);
        optionRows_->addWidget(plainLabel(qtText(option.label)), line, 0);
        optionRows_->addWidget(editor, line++, 1);
        optionRows_->addWidget(note, line++, 1);
        setTabOrder(std::exchange(previous, editor), editor);
    }
}

QWidget* ExportDialog::editorFor(const ExportOption& option) {
    const FieldValue& value = options_.at(option.id);
    const auto set = [this, id = option.id](FieldValue chosen) { options_[id] = std::move(chosen); };
    const auto setText = [set](const QString& text) { set(text.toStdString()); };
    if (const auto* isOn = std::get_if<bool>(&value)) {
        auto* box = new QCheckBox;
        box->setChecked(*isOn);
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (option.choices.empty()) {
            auto* line = new QLineEdit(qtText(*text));
            connect(line, &QLineEdit::textChanged, this, setText);
            return line;
        }
        auto* box = new QComboBox;
        for (const std::string& choice : option.choices) {
            box->addItem(qtText(choice));
        }
        box->setCurrentText(qtText(*text));
        settleInPanel(*box);
        connect(box, &QComboBox::currentTextChanged, this, setText);
        return box;
    }
    const bool isWhole = std::holds_alternative<std::int64_t>(value);
    auto* box = new QDoubleSpinBox;
    box->setDecimals(isWhole ? 0 : 3);
    box->setRange(option.least, option.greatest);
    box->setValue(isWhole ? static_cast<double>(std::get<std::int64_t>(value)) : std::get<double>(value));
    settleInPanel(*box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [set, isWhole](double number) {
        set(isWhole ? FieldValue(static_cast<std::int64_t>(number)) : FieldValue(number));
    });
    return box;
}

void ExportDialog::browse() {
    const QString current = qtText(settings().folder);
    const QString chosen =
        QFileDialog::getExistingDirectory(this, tr("Export To"), QFileInfo(current).isDir() ? current : home_.path());
    if (!chosen.isEmpty()) {
        folder_->setText(QDir::toNativeSeparators(chosen));
    }
}

} // namespace warren
