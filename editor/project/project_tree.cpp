#include "editor/project/project_tree.h"

#include "core/edit/parts.h"
#include "editor/drawing/viewport.h"
#include "editor/fixtures/fixture_icons.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/generation/generation_controller.h"
#include "editor/look/icons.h"
#include "editor/project/part_commands.h"
#include "editor/project/part_icons.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int thumbnailSide = 30;

SubjectKind kindOfGroup(const QTreeWidgetItem& group) {
    return static_cast<SubjectKind>(group.data(0, kindRole).toInt());
}

/// None for a heading or the project's row.
std::optional<Subject> partOfRow(const QTreeWidgetItem* row) {
    if (row == nullptr || row->parent() == nullptr) {
        return std::nullopt;
    }
    return Subject{kindOfGroup(*row->parent()), row->text(0).toStdString()};
}

/// Qt refills an open editor whenever its row changes, as when a new picture arrives; that would wipe the typing.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); !line->isModified() && line->text().isEmpty()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }
};

/// An icon of an ordinary size in the space of a thumbnail.
QIcon inset(const QIcon& plain) {
    return paintedIcon([plain](QPainter& painter, const QRectF& area) {
        plain.paint(&painter, grown(area, -area.width() / 5).toRect());
    });
}

} // namespace

ProjectTree::ProjectTree(Workbench& workbench)
    : workbench_(workbench), document_(workbench.document()), projectRow_(new QTreeWidgetItem(this)) {
    setObjectName("project.tree");
    setAccessibleName("Project");
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 30);
    setIndentation(0);
    setItemDelegate(new NameDelegate(this));
    setIconSize({thumbnailSide, thumbnailSide});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    projectRow_->setIcon(0, inset(icon("project")));
    projectRow_->setToolTip(0, "The project's name and description");
    for (const SubjectKind kind : kinds) {
        addGroup(kind);
    }

    connect(&document_, &Document::changed, this, &ProjectTree::showProject);
    connect(&document_, &Document::selectionChanged, this, &ProjectTree::showSelection);
    if (auto* generation = workbench.service<GenerationController>()) {
        connect(generation, &GenerationController::finished, this, &ProjectTree::showFloorPictures);
    }
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ProjectTree::selectRows);
    // A row that is already selected still opens its page.
    connect(this, &QTreeWidget::itemClicked, this, &ProjectTree::selectRows);
}

void ProjectTree::addGroup(SubjectKind kind) {
    auto* group = new QTreeWidgetItem(this);
    groups_[kind] = group;
    group->setData(0, kindRole, static_cast<int>(kind));
    group->setFlags(Qt::ItemIsEnabled);
    group->setSizeHint(0, {0, fontMetrics().height() + 11});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    group->setExpanded(true);

    const QString noun = qtText(nounOf(kind));
    QToolButton* add = iconButton("project.add." + noun, "add", "New " + noun);
    add->setFocusPolicy(Qt::NoFocus);
    connect(add, &QToolButton::clicked, this,
            [this, noun] { workbench_.actions().find("project.new." + noun)->trigger(); });
    setItemWidget(group, 1, add);
}

void ProjectTree::showProject(const ChangeSet& changes) {
    const QScopedValueRollback guard(following_, true);
    const auto project = std::make_shared<const Project>(document_.project());
    projectRow_->setText(0, project->name.empty() ? "Untitled" : qtText(project->name));
    for (const auto& [kind, group] : groups_) {
        showGroup(*group, project, changes);
    }
    if (changes.opened || changes.floorList) {
        showFloorPictures();
    }
    if (changes.opened || changes.floorList || changes.templateList || changes.sets || changes.sockets ||
        changes.items || changes.tilesets || changes.themes) {
        setFilter(filter_);
        showSelection();
    }
}

void ProjectTree::showGroup(QTreeWidgetItem& group, const std::shared_ptr<const Project>& project,
                            const ChangeSet& changes) {
    const SubjectKind kind = kindOfGroup(group);
    const std::vector<Subject> parts = partsOf(*project, kind);
    const auto count = static_cast<int>(parts.size());
    // Rows are reused, which keeps the scroll position and any row whose signal is being handled.
    while (group.childCount() > count) {
        delete group.child(group.childCount() - 1);
    }
    QList<QTreeWidgetItem*> added;
    while (group.childCount() + added.size() < count) {
        added << new QTreeWidgetItem;
        added.back()->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    }
    group.addChildren(added);

    const bool allStale = changes.opened || changes.sockets || changes.templateList;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        QTreeWidgetItem& row = *group.child(static_cast<int>(index));
        if (const QString name = qtText(parts[index].id); name != row.text(0)) {
            row.setText(0, name);
            row.setToolTip(0, plainTooltip(name));
        }
        if (kind == SubjectKind::Template && (allStale || changes.touches(TemplateId(parts[index].id)))) {
            row.setIcon(0, templateIcon(project, index));
        } else if (kind == SubjectKind::Set && (allStale || changes.sets || !changes.templates.empty())) {
            row.setIcon(0, setIcon(project, index));
        } else if (kind == SubjectKind::Socket && allStale) {
            row.setIcon(0, socketIcon(project->sockets[index]));
        } else if (kind == SubjectKind::Item && (allStale || changes.items)) {
            row.setIcon(0, glyphIcon(itemGlyph(project->items, index), 0.1));
        } else if (kind == SubjectKind::Tileset && (changes.opened || changes.tilesets)) {
            row.setIcon(0, tilesetIcon(project->tilesets[index]));
        } else if (kind == SubjectKind::Theme && (changes.opened || changes.themes)) {
            row.setIcon(0, inset(kindIcon(kind)));
        }
    }
}

void ProjectTree::showFloorPictures() {
    const QTreeWidgetItem& floors = *groups_[SubjectKind::Floor];
    for (int index = 0; index < floors.childCount(); ++index) {
        const FloorId floor(partOfRow(floors.child(index))->id);
        floors.child(index)->setIcon(0, floorIcon(workbench_.service<GenerationController>(), floor));
    }
}

void ProjectTree::setFilter(const QString& text) {
    filter_ = text;
    for (const auto& [kind, group] : groups_) {
        for (int index = 0; index < group->childCount(); ++index) {
            QTreeWidgetItem* row = group->child(index);
            row->setHidden(!row->text(0).contains(text, Qt::CaseInsensitive));
        }
        group->setText(0, QString("%1  %2s (%3)")
                              .arg(QString(group->isExpanded() ? "▾" : "▸"))
                              .arg(titleOf(kind))
                              .arg(group->childCount()));
    }
}

void ProjectTree::showSelection() {
    const QScopedValueRollback guard(following_, true);
    const std::vector<Subject> selected = selectedParts(document_);
    QItemSelection rows;
    for (const auto& [kind, group] : groups_) {
        for (int index = 0; index < group->childCount() && !selected.empty(); ++index) {
            if (std::ranges::contains(selected, partOfRow(group->child(index)))) {
                rows.select(indexFromItem(group->child(index)), indexFromItem(group->child(index)));
            }
        }
    }
    if (document_.selection().isProject) {
        rows.select(indexFromItem(projectRow_), indexFromItem(projectRow_));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (rows.size() == 1) {
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void ProjectTree::selectRows() {
    if (following_) {
        return;
    }
    const bool hadFocus = hasFocus();
    std::vector<Subject> parts;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (const auto part = partOfRow(row)) {
            parts.push_back(*part);
        }
    }
    if (parts.size() == 1) {
        workbench_.reveal(parts);
    } else {
        const Selection& now = document_.selection();
        document_.setSelection({parts, now.floor, now.templateId, projectRow_->isSelected()});
    }
    // Opening a page focuses its canvas, but the arrow keys, F2 and Delete should stay with the row.
    if (hadFocus) {
        setFocus();
    }
}

void ProjectTree::mousePressEvent(QMouseEvent* event) {
    QTreeWidgetItem* row = itemAt(event->position().toPoint());
    if (row != nullptr && row != projectRow_ && row->parent() == nullptr) {
        row->setExpanded(!row->isExpanded());
        setFilter(filter_);
    } else {
        QTreeWidget::mousePressEvent(event);
    }
}

void ProjectTree::keyPressEvent(QKeyEvent* event) {
    // A designer who picks a template and presses B wants the brush, not the next name that starts with B.
    const QKeySequence keys(event->keyCombination());
    if (Canvas* canvas = workbench_.currentCanvas(); canvas != nullptr && event->text().trimmed().size() == 1) {
        for (QAction* action : canvas->actions()) {
            if (action->shortcuts().contains(keys)) {
                canvas->setFocus();
                action->trigger();
                return;
            }
        }
    }
    QTreeWidget::keyPressEvent(event);
}

void ProjectTree::scrollToGroup(SubjectKind kind) {
    groups_[kind]->setExpanded(true);
    setFilter(filter_);
    scrollToItem(groups_[kind], PositionAtTop);
}

void ProjectTree::startRenaming() {
    if (const QList<QTreeWidgetItem*> rows = selectedItems(); rows.size() == 1 && partOfRow(rows[0]) && isVisible()) {
        setFocus();
        scrollToItem(rows[0]);
        setFilter(filter_);
        editItem(rows[0]);
    }
}

bool ProjectTree::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool started = index.column() == 0 && QTreeWidget::edit(index, trigger, event);
    if (started && state() == EditingState) {
        renaming_ = partOfRow(itemFromIndex(index));
    }
    return started;
}

void ProjectTree::commitData(QWidget* editor) {
    auto* line = qobject_cast<QLineEdit*>(editor);
    const auto part = std::exchange(renaming_, std::nullopt);
    if (line != nullptr && part && line->isModified()) {
        const std::string name = line->text().trimmed().toStdString();
        document_.apply("Rename " + titleOf(part->kind), renamePart(document_.committed(), *part, name),
                        {.select = std::vector{Subject{part->kind, name}}});
    }
}

bool ProjectTree::canEdit(EditCommand command) const {
    const std::size_t count = selectedParts(document_).size();
    if (command == EditCommand::Rename) {
        return count == 1;
    }
    return count > 0 &&
           (command == EditCommand::Duplicate || command == EditCommand::Delete || command == EditCommand::SelectNone);
}

void ProjectTree::edit(EditCommand command) {
    if (command == EditCommand::Rename) {
        startRenaming();
    } else if (command == EditCommand::Duplicate) {
        duplicateSelectedParts(workbench_);
    } else if (command == EditCommand::Delete) {
        deleteSelectedParts(workbench_);
    } else {
        document_.select({});
    }
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    setFocus();
    QMenu menu(this);
    if (partOfRow(itemAt(event->pos()))) {
        for (const char* id : {"edit.rename", "edit.duplicate", "edit.delete", "project.moveUp", "project.moveDown"}) {
            menu.addAction(workbench_.actions().find(id));
        }
        menu.addSeparator();
    }
    for (const auto& entry : workbench_.actions().entries()) {
        if (entry.spec.id.startsWith("project.new.")) {
            menu.addAction(entry.action);
        }
    }
    menu.exec(event->globalPos());
}

} // namespace warren
