#include "editor/project/project_feature.h"

#include "core/edit/parts.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/icons.h"
#include "editor/project/part_commands.h"
#include "editor/project/part_properties.h"
#include "editor/project/project_tree.h"

#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

void addProjectActions(Workbench& workbench, ProjectTree* tree, QLineEdit* filter) {
    const auto addMaker = [&](ActionSpec spec, const std::function<void()>& make) {
        spec.menu = "Project";
        spec.run = [make, tree, filter] {
            filter->clear();
            make();
            tree->startRenaming();
        };
        workbench.actions().add(std::move(spec));
    };
    const auto addNew = [&](SubjectKind kind, const QString& tooltip, const QStringList& shortcuts) {
        const QString noun = qtText(nounOf(kind));
        addMaker({"project.new." + noun, "New " + titleOf(kind), tooltip, noun, shortcuts},
                 [&workbench, kind] { addPart(workbench, kind); });
    };
    addNew(SubjectKind::Template, "Add a template to the selected set, or to the most used.", {"Ctrl+T"});
    addMaker({"project.new.corridor",
              "New Corridor",
              "Add a template with a door at each end, to join rooms.",
              "connection",
              {"Ctrl+Shift+T"}},
             [&workbench] { addCorridorPart(workbench); });
    addNew(SubjectKind::Set, "Add a set of the selected templates, for rooms or corridors to draw on.", {});
    addNew(SubjectKind::Socket, "Add a kind of door that joins only its own kind.", {});
    addNew(SubjectKind::Item, "Add a key, a part for a socket, or a weight for a hold plate.", {});
    addNew(SubjectKind::Floor, "Add a floor after the last.", {});
    workbench.actions().add({.id = "project.new.tileset",
                             .text = "New Tileset…",
                             .tooltip = "Cut an image into tiles to paint with.",
                             .icon = "tileset",
                             .menu = "Project",
                             .run = [&workbench] { addTilesetFromImage(workbench); }});
    addMaker(
        {"project.new.theme", "New Theme", "Add a choice of your own tiles for walls, floors and fixtures.", "art"},
        [&workbench] { addPart(workbench, SubjectKind::Theme); });

    Document& document = workbench.document();
    const auto addMove = [&](ActionSpec spec, int places) {
        spec.menu = "Project";
        spec.group = "order";
        spec.run = [&document, places] { moveSelectedPart(document, places); };
        spec.enabled = [&document, places] { return canMoveSelectedPart(document, places); };
        workbench.actions().add(std::move(spec));
    };
    addMove({"project.moveUp", "Move Up", "Move the selected floor or part up its list.", "move-up", {"Alt+Up"}}, -1);
    addMove({"project.moveDown", "Move Down", "Move it down its list.", "move-down", {"Alt+Down"}}, 1);
}

} // namespace

void installProject(Workbench& workbench) {
    auto* tree = new ProjectTree(workbench);
    auto* filter = new QLineEdit;
    filter->setObjectName("project.filter");
    filter->setPlaceholderText("Filter");
    filter->setAccessibleName("Filter");
    filter->setClearButtonEnabled(true);
    filter->addAction(icon("search", &Theme::mutedText), QLineEdit::LeadingPosition);
    QObject::connect(filter, &QLineEdit::textChanged, tree, &ProjectTree::setFilter);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 2, 4, 0);
    column->setSpacing(4);
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(filter);
    header->addSpacing(4);
    for (const SubjectKind kind : ProjectTree::kinds) {
        // These follow another group closely, and more buttons would crush the filter.
        if (kind == SubjectKind::Item || kind == SubjectKind::Tileset || kind == SubjectKind::Theme) {
            continue;
        }
        const QString noun = qtText(nounOf(kind));
        QToolButton* jump = iconButton("project.show." + noun, noun, QString("Scroll to the %1s").arg(noun));
        jump->setFocusPolicy(Qt::NoFocus);
        QObject::connect(jump, &QToolButton::clicked, tree, [tree, kind] { tree->scrollToGroup(kind); });
        header->addWidget(jump);
    }
    column->addLayout(header);
    column->addWidget(tree);
    workbench.addPanel({.id = "project", .title = "Project", .widget = panel, .area = Qt::LeftDockWidgetArea});
    addProjectActions(workbench, tree, filter);
    addPartProperties(workbench);
}

} // namespace warren
