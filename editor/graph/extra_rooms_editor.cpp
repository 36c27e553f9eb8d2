#include "core/edit/graph_edits.h"
#include "core/edit/graph_names.h"
#include "core/model/limits.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/graph/graph_properties.h"
#include "editor/look/icons.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace warren {
namespace {

/// Picks one of the current floor's rules, and adds and removes them.
class ExtraRulePicker : public QWidget {
public:
    ExtraRulePicker(Form& form, Document& document) : form_(form), document_(document) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(4);
        list_->setObjectName("extra.rules");
        list_->setToolTip(tr("The rule that is shown below."));
        settleInPanel(*list_);
        add_->setObjectName("extra.add");
        add_->setToolTip(tr("Add a rule that attaches rooms at random, such as a secret room off a dead end."));
        remove_->setObjectName("extra.remove");
        remove_->setToolTip(tr("Remove this rule."));
        row->addWidget(list_, 1);
        row->addWidget(add_);
        row->addWidget(remove_);
        connect(list_, &QComboBox::activated, this, [this](int index) { pick(index); });
        connect(add_, &QPushButton::clicked, this, [this] {
            apply(tr("Add Extra Rooms"), addExtraRooms(document_.committed(), floor()));
            pick(limits::count);
        });
        connect(remove_, &QPushButton::clicked, this, [this] {
            Project project = document_.committed();
            auto& rules = editFloor(project, floor()).extraRooms;
            rules.erase(rules.begin() + index());
            document_.apply(tr("Remove Extra Rooms"), std::move(project));
        });
        form.onRefresh([this] { showRules(); });
    }

    const FloorId& floor() const { return document_.selection().floor; }
    /// Null when the floor has none.
    const ExtraRooms* rule() const { return index() < 0 ? nullptr : &document_.currentFloor()->extraRooms[index()]; }

    Edited<ExtraRooms> edited() {
        return {[this](const auto& visit) {
                    if (rule() != nullptr) {
                        visit(*rule());
                    }
                },
                [this](Project& project, const auto& change) {
                    if (rule() != nullptr) {
                        change(editFloor(project, floor()).extraRooms[index()]);
                    }
                }};
    }

    void apply(const QString& label, const GraphResult& result) {
        document_.apply(label, result.transform([](const GraphEdit& edit) { return edit.project; }));
        form_.refresh();
    }

private:
    int index() const {
        const Floor* current = document_.currentFloor();
        return current == nullptr ? -1 : std::min(picked_, static_cast<int>(current->extraRooms.size()) - 1);
    }

    void pick(int wanted) {
        picked_ = wanted;
        picked_ = std::max(0, index());
        form_.refresh();
    }

    void showRules() {
        const bool any = rule() != nullptr;
        list_->clear();
        if (any) {
            for (const ExtraRooms& other : document_.currentFloor()->extraRooms) {
                list_->addItem(qtText(other.id));
            }
        }
        list_->setCurrentIndex(index());
        list_->setVisible(any);
        remove_->setVisible(any);
        add_->setText(any ? QString() : tr("Add a rule"));
    }

    Form& form_;
    Document& document_;
    QComboBox* list_ = new QComboBox;
    QPushButton* add_ = new QPushButton(icon("add"), {});
    QPushButton* remove_ = new QPushButton(icon("delete"), {});
    int picked_ = 0;
};

void addRuleName(Form& form, Document& document, ExtraRulePicker* picker) {
    auto* box = new QLineEdit;
    box->setObjectName("extra.name");
    box->setToolTip(QObject::tr("The rooms that the rule adds are named after it."));
    settleInPanel(*box);
    whenTyped(box, [&document, picker](const QString& name) {
        if (picker->rule() != nullptr) {
            picker->apply(QObject::tr("Rename"), renameExtraRooms(document.committed(), picker->floor(),
                                                                  picker->rule()->id, name.trimmed().toStdString()));
        }
    });
    form.onRefresh([picker, box] { box->setText(picker->rule() != nullptr ? qtText(picker->rule()->id) : QString()); });
    form.addRow(QObject::tr("Name"), box, [picker] { return picker->rule() != nullptr; });
}

void fillOffSetsMenu(QMenu& menu, Document& document, ExtraRulePicker* picker) {
    menu.clear();
    // Sets that no longer exist are listed too, so that they can be taken off.
    std::vector<SetId> sets = picker->rule()->offSets;
    std::erase_if(sets, [&](const SetId& set) { return indexOf(document.project().sets, set).has_value(); });
    std::ranges::transform(document.project().sets, std::back_inserter(sets), &TemplateSet::id);
    for (const SetId& set : sets) {
        QAction* action = menu.addAction(plainMenuText(qtText(set)));
        action->setCheckable(true);
        action->setChecked(std::ranges::contains(picker->rule()->offSets, set));
        QObject::connect(action, &QAction::triggered, picker, [&document, picker, set] {
            Project project = document.committed();
            picker->edited().change(project, [&](ExtraRooms& rule) {
                if (std::erase(rule.offSets, set) == 0) {
                    rule.offSets.push_back(set);
                }
            });
            document.apply(QObject::tr("Change Extra Rooms"), std::move(project));
        });
    }
}

void addOffSets(Form& form, Document& document, ExtraRulePicker* picker) {
    auto* button = new QPushButton;
    button->setObjectName("extra.offSets");
    button->setToolTip(QObject::tr("When any are ticked, only rooms of those sets take an extra room."));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, picker,
                     [&document, picker, menu] { fillOffSetsMenu(*menu, document, picker); });
    form.onRefresh([picker, button] {
        QStringList names;
        picker->edited().visit([&](const ExtraRooms& rule) {
            for (const SetId& set : rule.offSets) {
                names << plainMenuText(qtText(set));
            }
        });
        button->setText(names.size() > 1 ? QObject::tr("%1 sets").arg(names.size())
                                         : names.value(0, QObject::tr("Any set")));
    });
    form.addRow(QObject::tr("Of sets"), button, [picker] { return picker->rule() != nullptr; });
}

} // namespace

void addExtraRoomsEditor(Form& form, GraphSession& session) {
    Document& document = session.document();
    auto* picker = new ExtraRulePicker(form, document);
    const Edited<ExtraRooms> rule = picker->edited();
    const auto hasFloor = [&document] { return document.currentFloor() != nullptr; };
    form.addHeading(QObject::tr("Extra rooms"), hasFloor);
    form.addRow({}, picker, hasFloor);
    addRuleName(form, document, picker);
    form.addChoice(rule.property<std::string>(
                       {"extra.set", QObject::tr("Set"), QObject::tr("The templates that the rooms are chosen from.")},
                       [](const ExtraRooms& extra) { return extra.set.text(); },
                       [](ExtraRooms& extra, const std::string& set) { extra.set = SetId(set); }),
                   [&document] { return setChoices(document.project()); });
    form.addChoice(rule.optionalId({"extra.corridor", QObject::tr("Corridor"),
                                    QObject::tr("The set that the corridor to each room is chosen from.")},
                                   &ExtraRooms::corridor),
                   [&document] { return corridorChoices(document.project()); });
    form.addInteger(rule.plain({"extra.count", QObject::tr("Count"), QObject::tr("The most rooms that the rule adds.")},
                               &ExtraRooms::count),
                    {0, limits::count});
    form.addInteger(rule.percent({"extra.chance", QObject::tr("Chance %"), QObject::tr("Of each of those rooms.")},
                                 &ExtraRooms::chance),
                    {0, 100, 5});
    rule.keyword({"extra.attachTo", QObject::tr("Attach to"), QObject::tr("A dead end has just one connection.")},
                 &ExtraRooms::attachTo, {QObject::tr("Any room"), QObject::tr("A dead end")})
        .addTo(form);
    addOffSets(form, document, picker);
    form.addCheck(rule.plain(
        {"extra.offStart", QObject::tr("Also off the start"), QObject::tr("The start room may take an extra room.")},
        &ExtraRooms::offStart));
    form.addCheck(rule.plain(
        {"extra.offGoal", QObject::tr("Also off the goal"), QObject::tr("The goal room may take an extra room.")},
        &ExtraRooms::offGoal));
    form.addCheck(rule.plain(
        {"extra.secret", QObject::tr("Behind a secret door"), QObject::tr("The door to each room is a secret one.")},
        &ExtraRooms::secret));
}

} // namespace warren
