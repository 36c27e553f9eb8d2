#include "editor/project/set_members.h"

#include "core/edit/parts.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/project/part_icons.h"

#include <QKeyEvent>
#include <QListWidget>

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace warren {
namespace {

/// A click anywhere on a row, or Space, ticks it.
class MemberList : public QListWidget {
public:
    explicit MemberList(Document& document) : document_(document) {
        setObjectName("set.members");
        setAccessibleName("Templates in the set");
        setIconSize({28, 28});
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(this, &QListWidget::itemPressed, this, &MemberList::toggle);
    }

    void refresh() {
        const auto project = std::make_shared<const Project>(document_.project());
        const std::vector<SetId> sets = document_.selection().ids<SetId>();
        std::unordered_map<TemplateId, std::size_t> setsHolding;
        for (const SetId& id : sets) {
            if (const TemplateSet* set = findById(project->sets, id)) {
                for (const TemplateId& member : std::unordered_set(set->templates.begin(), set->templates.end())) {
                    ++setsHolding[member];
                }
            }
        }
        // Members come first, but rows hold still while they are being ticked.
        std::vector<Subject> templates = partsOf(*project, SubjectKind::Template);
        if (sets != sets_ || templates != templates_) {
            sets_ = sets;
            templates_ = std::move(templates);
            order_.resize(templates_.size());
            std::iota(order_.begin(), order_.end(), 0);
            std::ranges::stable_partition(
                order_, [&](std::size_t index) { return setsHolding.contains(project->templates[index]->id); });
            clear();
        }
        for (int row = 0; row < std::ssize(order_); ++row) {
            const std::size_t index = order_[static_cast<std::size_t>(row)];
            const TemplateId& id = project->templates[index]->id;
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(qtText(id), this);
            const std::size_t held = setsHolding[id];
            entry->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            entry->setIcon(templateIcon(project, index));
            entry->setCheckState(held == 0 ? Qt::Unchecked : held == sets.size() ? Qt::Checked : Qt::PartiallyChecked);
        }
        fitToRows(*this, 7);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space && currentItem() != nullptr) {
            toggle(currentItem());
        } else {
            QListWidget::keyPressEvent(event);
        }
    }

private:
    void toggle(const QListWidgetItem* entry) {
        const bool joins = entry->checkState() != Qt::Checked;
        Project project = document_.committed();
        for (const SetId& set : sets_) {
            setMembership(project, set, TemplateId(entry->text().toStdString()), joins);
        }
        document_.apply(joins ? "Add to Set" : "Remove from Set", std::move(project));
    }

    Document& document_;
    std::vector<SetId> sets_;
    std::vector<Subject> templates_;
    /// The index in the project of each row's template.
    std::vector<std::size_t> order_;
};

} // namespace

void addSetMembers(Form& form, Document& document) {
    auto* list = new MemberList(document);
    form.addNote([] { return "Each room of this set becomes one of the ticked templates."; });
    form.addRow({}, list);
    form.onRefresh([list] { list->refresh(); });
}

} // namespace warren
