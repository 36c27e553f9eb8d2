#pragma once

#include "core/edit/edit_result.h"
#include "editor/document/change_set.h"
#include "editor/document/selection.h"

#include <QObject>
#include <QUndoStack>

namespace warren {

struct CommitOptions {
    /// What to select along with the edit. Undo brings back the old selection.
    std::optional<std::vector<Subject>> select;
    /// Commits in a row with the same key and the same selection are one undo step.
    QString mergeKey;
};

/// The open project, its selection and its one undo history. Views read it, and change it only through it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project = {}, QObject* parent = nullptr);
    ~Document() override;

    /// What views show: the draft during a gesture, and otherwise `committed`.
    const Project& project() const { return shown_; }
    /// What is saved and undone. Each update of a gesture starts again from this.
    const Project& committed() const { return committed_; }
    bool hasDraft() const { return hasDraft_; }

    /// Shows a draft, which `commit` keeps or `cancel` drops.
    void preview(Project draft);
    /// Makes the draft one undo step, with a label such as "Move Rooms". An edit that changes nothing is no step.
    void commit(const QString& label, const CommitOptions& options = {});
    void cancel();
    /// A whole edit in one call. A refusal is announced through `refused` and gives false.
    bool apply(const QString& label, EditResult edited, const CommitOptions& options = {});
    /// Drops any draft, and tells the designer why.
    void refuse(const QString& reason);

    /// Starts on another project, with an empty history.
    void open(Project project);
    /// Leaves an empty project, and the window on its start page.
    void close();
    bool isOpen() const { return isOpen_; }
    /// These drop any draft first.
    void undo();
    void redo();
    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }

    const Selection& selection() const { return selection_; }
    /// Goes up whenever `project` or `selection` changes, before any signal, so that views can tell what they have
    /// read.
    std::uint64_t revision() const { return revision_; }
    void setSelection(Selection selection);
    /// The current floor and template follow the first subject that names one.
    void select(std::vector<Subject> subjects);
    /// Null when the project has none. Good until the next change.
    const Floor* currentFloor() const { return findById(shown_.floors, selection_.floor); }
    const RoomTemplate* currentTemplate() const { return findById(shown_.templates, selection_.templateId); }

signals:
    /// `project` has changed. The selection already fits it.
    void changed(const warren::ChangeSet& changes);
    /// `committed` has changed, by an edit, undo, redo or `open`.
    void committedChanged();
    void selectionChanged();
    void refused(const QString& reason);

private:
    class Step;
    void startOn(Project project);
    /// The selection must fit the project.
    void restore(Project project, Selection selection, bool opened = false);

    Project committed_;
    Project shown_;
    bool hasDraft_ = false;
    bool isOpen_ = false;
    Selection selection_;
    std::uint64_t revision_ = 1;
    QUndoStack history_;
};

} // namespace warren
