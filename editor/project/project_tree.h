#pragma once

#include "editor/workbench/workbench.h"

#include <QTreeWidget>

namespace warren {

/// The project's parts, each with its picture.
class ProjectTree : public QTreeWidget, public EditTarget {
public:
    static constexpr std::array kinds{SubjectKind::Floor,    SubjectKind::Item, SubjectKind::Socket,
                                      SubjectKind::Template, SubjectKind::Set,  SubjectKind::Tileset,
                                      SubjectKind::Theme};

    explicit ProjectTree(Workbench& workbench);

    /// Shows only the parts whose names hold `text`.
    void setFilter(const QString& text);
    void scrollToGroup(SubjectKind kind);
    /// Opens the selected part's name for typing.
    void startRenaming();

    bool canEdit(EditCommand command) const override;
    void edit(EditCommand command) override;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}
    void commitData(QWidget* editor) override;

private:
    void addGroup(SubjectKind kind);
    void showProject(const ChangeSet& changes);
    void showGroup(QTreeWidgetItem& group, const std::shared_ptr<const Project>& project, const ChangeSet& changes);
    void showFloorPictures();
    void showSelection();
    void selectRows();

    Workbench& workbench_;
    Document& document_;
    QTreeWidgetItem* projectRow_;
    std::map<SubjectKind, QTreeWidgetItem*> groups_;
    QString filter_;
    std::optional<Subject> renaming_;
    /// The tree is following the document, so its own signals mean nothing.
    bool following_ = false;
};

} // namespace warren
