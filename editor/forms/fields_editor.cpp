#include "editor/forms/fields_editor.h"

#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QMenu>
#include <QToolButton>

#include <cmath>

namespace warren {
namespace {

/// In the order of `FieldValue`'s types.
constexpr std::array fieldTypeNames{"Yes or No", "Whole Number", "Number", "Text"};

QString textOfField(const FieldValue& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return QString::number(*whole);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return QString::number(*number, 'g', QLocale::FloatingPointShortest);
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? qtText(*text) : QString();
}

/// `text` as a value of the same type as `like`.
std::optional<FieldValue> parseField(const QString& text, const FieldValue& like) {
    bool valid = true;
    FieldValue value = text.toStdString();
    if (std::holds_alternative<std::int64_t>(like)) {
        value = static_cast<std::int64_t>(text.toLongLong(&valid));
    } else if (std::holds_alternative<double>(like)) {
        value = text.toDouble(&valid);
        valid = valid && std::isfinite(std::get<double>(value));
    }
    return valid ? std::optional(value) : std::nullopt;
}

/// A field of any of the selected things.
struct FieldRow {
    std::string name;
    FieldValue value;
    bool mixed = false;
};

std::vector<FieldRow> fieldRowsOf(const std::vector<Fields>& all) {
    Fields merged;
    for (const Fields& fields : all) {
        merged.insert(fields.begin(), fields.end());
    }
    std::vector<FieldRow> rows;
    for (const auto& entry : merged) {
        rows.push_back({entry.first, entry.second, std::ranges::any_of(all, [&](const Fields& fields) {
                            const auto found = fields.find(entry.first);
                            return found == fields.end() || found->second != entry.second;
                        })});
    }
    return rows;
}

class FieldsEditor : public QWidget {
public:
    FieldsEditor(Document& document, const QString& id, Edited<Fields> edited)
        : document_(document), edited_(std::move(edited)), lines_(new QVBoxLayout(this)) {
        setObjectName(id);
        lines_->setContentsMargins(0, 0, 0, 0);
        lines_->setSpacing(4);
        auto* header = new QHBoxLayout;
        header->addWidget(plainLabel("Custom fields", "title"), 1);
        QToolButton* add = iconButton(id + ".add", "add", "Add a field, which reaches the layout file");
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        for (const FieldValue& blank : {FieldValue(std::string()), {std::int64_t{0}}, {0.0}, {false}}) {
            add->menu()->addAction(fieldTypeNames[blank.index()], this, [this, blank] { addField(blank); });
        }
        header->addWidget(add);
        lines_->addLayout(header);
    }

    /// Whether anything with fields is selected.
    bool refresh() {
        const std::vector<Fields> all = edited_.each(std::identity());
        rows_ = fieldRowsOf(all);
        while (boxes_.size() < rows_.size()) {
            boxes_.push_back(makeBoxes(boxes_.size()));
        }
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            if (index < rows_.size()) {
                showRow(boxes_[index], rows_[index]);
            }
            boxes_[index].line->setVisible(index < rows_.size());
        }
        return !all.empty();
    }

private:
    /// Kept and reused, because they are asked to refresh from inside their own signals.
    struct Boxes {
        QWidget* line;
        QLineEdit* name;
        QLineEdit* value;
        QCheckBox* check;
    };

    Boxes makeBoxes(std::size_t index) {
        const QString id = QString("%1.%2.").arg(objectName()).arg(index);
        const Boxes boxes{new QWidget, new QLineEdit, new QLineEdit, new QCheckBox};
        auto* layout = new QHBoxLayout(boxes.line);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(4);
        for (const auto& [box, name] : std::initializer_list<std::pair<QWidget*, const char*>>{
                 {boxes.name, "name"}, {boxes.value, "value"}, {boxes.check, "check"}}) {
            box->setObjectName(id + name);
            settleInPanel(*box);
            layout->addWidget(box, 1);
        }
        QToolButton* remove = iconButton(id + "remove", "close", "Remove this field");
        layout->addWidget(remove);
        lines_->addWidget(boxes.line);

        whenTyped(boxes.name, [this, index](const QString& text) { renameField(rows_[index], text); });
        whenTyped(boxes.value, [this, index](const QString& text) { typeValue(rows_[index], text); });
        connect(boxes.check, &QCheckBox::clicked, this, [this, index] {
            const FieldRow& row = rows_[index];
            setField(row.name, row.mixed || !std::get<bool>(row.value));
        });
        connect(remove, &QToolButton::clicked, this, [this, index] {
            change("Remove Field", [name = rows_[index].name](Fields& fields) { fields.erase(name); });
        });
        return boxes;
    }

    static void showRow(const Boxes& boxes, const FieldRow& row) {
        const bool* on = std::get_if<bool>(&row.value);
        boxes.name->setText(qtText(row.name));
        boxes.value->setText(row.mixed ? QString() : textOfField(row.value));
        boxes.value->setPlaceholderText(row.mixed ? "Mixed" : fieldTypeNames[row.value.index()]);
        boxes.value->setToolTip(fieldTypeNames[row.value.index()]);
        boxes.value->setVisible(on == nullptr);
        boxes.check->setVisible(on != nullptr);
        boxes.check->setCheckState(row.mixed              ? Qt::PartiallyChecked
                                   : on != nullptr && *on ? Qt::Checked
                                                          : Qt::Unchecked);
    }

    std::size_t rowNamed(const std::string& name) const {
        return static_cast<std::size_t>(std::ranges::find(rows_, name, &FieldRow::name) - rows_.begin());
    }

    void addField(const FieldValue& blank) {
        const std::string name = freeName("field", [&](const auto& taken) { return rowNamed(taken) < rows_.size(); });
        change("Add Field", [&](Fields& fields) { fields.emplace(name, blank); });
        if (const std::size_t index = rowNamed(name); index < rows_.size()) {
            boxes_[index].name->setFocus();
            boxes_[index].name->selectAll();
        }
    }

    void renameField(const FieldRow& row, const QString& typed) {
        const std::string name = typed.trimmed().toStdString();
        if (name.empty() || (name != row.name && rowNamed(name) < rows_.size())) {
            refuse(name.empty() ? "A field needs a name." : "There is already a field named '" + name + "'.");
            return;
        }
        change("Rename Field", [&](Fields& fields) {
            if (auto node = fields.extract(row.name)) {
                node.key() = name;
                fields.insert(std::move(node));
            }
        });
    }

    void typeValue(const FieldRow& row, const QString& typed) {
        if (const auto value = parseField(typed, row.value)) {
            setField(row.name, *value);
        } else {
            const QString type = QString(fieldTypeNames[row.value.index()]).toLower();
            refuse(QString("'%1' is not a %2.").arg(typed, type).toStdString());
        }
    }

    void setField(const std::string& name, const FieldValue& value) {
        change("Change Field", [&](Fields& fields) { fields[name] = value; });
    }

    void change(const QString& label, const std::function<void(Fields&)>& edit) {
        Project project = document_.committed();
        edited_.change(project, edit);
        document_.apply(label, std::move(project));
        refresh();
    }

    void refuse(const std::string& reason) {
        document_.refuse(qtText(reason));
        refresh();
    }

    Document& document_;
    Edited<Fields> edited_;
    QVBoxLayout* lines_;
    std::vector<FieldRow> rows_;
    std::vector<Boxes> boxes_;
};

} // namespace

void addFieldsEditor(Form& form, Document& document, const QString& id, Edited<Fields> edited) {
    auto* editor = new FieldsEditor(document, id, std::move(edited));
    form.addRow({}, editor, [editor] { return editor->refresh(); });
}

} // namespace warren
