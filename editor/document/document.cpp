#include "editor/document/document.h"

namespace warren {

/// The only kind of undo command: it swaps whole projects, which share most of their storage.
class Document::Step : public QUndoCommand {
public:
    struct State {
        Project project;
        Selection selection;
    };

    Step(Document& document, const QString& label, QString mergeKey, State before, State after)
        : QUndoCommand(label), document_(document), mergeKey_(std::move(mergeKey)), before_(std::move(before)),
          after_(std::move(after)) {}

    void undo() override { document_.restore(before_.project, before_.selection); }
    void redo() override { document_.restore(after_.project, after_.selection); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Step*>(other);
        if (next.mergeKey_ != mergeKey_ || next.before_.selection != after_.selection) {
            return false;
        }
        after_ = next.after_;
        setObsolete(after_.project == before_.project);
        return true;
    }

private:
    Document& document_;
    QString mergeKey_;
    State before_;
    State after_;
};

Document::Document(Project project, QObject* parent)
    : QObject(parent), committed_(std::move(project)), shown_(committed_), selection_(fittedTo(committed_, {})) {}

Document::~Document() {
    // The stack announces that it is emptying as it dies, when its listeners may be gone.
    history_.blockSignals(true);
}

void Document::preview(Project draft) {
    hasDraft_ = true;
    if (draft == shown_) {
        return;
    }
    const ChangeSet changes = changesBetween(shown_, draft);
    shown_ = std::move(draft);
    ++revision_;
    emit changed(changes);
}

void Document::commit(const QString& label, const CommitOptions& options) {
    apply(label, shown_, options);
}

void Document::cancel() {
    if (hasDraft_) {
        restore(committed_, fittedTo(committed_, selection_));
    }
}

bool Document::apply(const QString& label, EditResult edited, const CommitOptions& options) {
    if (!edited) {
        refuse(QString::fromStdString(edited.error()));
        return false;
    }
    Selection selection = selection_;
    if (options.select) {
        selection.subjects = *options.select;
    }
    selection = fittedTo(*edited, std::move(selection));
    if (*edited == committed_) {
        restore(committed_, std::move(selection));
    } else {
        history_.push(new Step(*this, label, options.mergeKey,
                               {committed_, hasDraft_ ? fittedTo(committed_, selection_) : selection_},
                               {std::move(*edited), std::move(selection)}));
    }
    return true;
}

void Document::refuse(const QString& reason) {
    cancel();
    emit refused(reason);
}

void Document::open(Project project) {
    isOpen_ = true;
    startOn(std::move(project));
}

void Document::close() {
    isOpen_ = false;
    startOn({});
}

void Document::startOn(Project project) {
    history_.clear();
    Selection selection = fittedTo(project, {});
    restore(std::move(project), std::move(selection), true);
}

void Document::undo() {
    cancel();
    history_.undo();
}

void Document::redo() {
    cancel();
    history_.redo();
}

void Document::setSelection(Selection selection) {
    selection = fittedTo(shown_, std::move(selection));
    if (selection != selection_) {
        selection_ = std::move(selection);
        ++revision_;
        emit selectionChanged();
    }
}

void Document::select(std::vector<Subject> subjects) {
    setSelection({std::move(subjects), selection_.floor, selection_.templateId});
}

void Document::restore(Project project, Selection selection, bool opened) {
    const bool shownDiffers = opened || project != shown_;
    const bool committedDiffers = opened || project != committed_;
    const bool selectionDiffers = opened || selection != selection_;
    ChangeSet changes = changesBetween(shown_, project);
    changes.opened = opened;

    ++revision_;
    hasDraft_ = false;
    shown_ = project;
    committed_ = std::move(project);
    selection_ = std::move(selection);
    if (shownDiffers) {
        emit changed(changes);
    }
    if (committedDiffers) {
        emit committedChanged();
    }
    if (selectionDiffers) {
        emit selectionChanged();
    }
}

} // namespace warren
