#include "editor/workbench/edit_actions.h"

#include "editor/forms/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QPointer>

namespace warren {
namespace {

/// Knows whom the Edit menu serves, even while the menu itself has the focus.
class EditFocus : public QObject {
public:
    explicit EditFocus(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
            if (now != nullptr && !now->inherits("QMenuBar") && !now->inherits("QMenu")) {
                focused_ = now;
                workbench_.actions().refresh();
            }
        });
    }

    EditTarget* target() const {
        for (QWidget* widget = focused_; widget != nullptr && widget->isVisible(); widget = widget->parentWidget()) {
            if (auto* found = dynamic_cast<EditTarget*>(widget)) {
                auto* canvas = qobject_cast<Canvas*>(widget);
                return canvas != nullptr ? canvas->editTarget() : found;
            }
        }
        Canvas* current = workbench_.currentCanvas();
        return current != nullptr ? current->editTarget() : nullptr;
    }

private:
    Workbench& workbench_;
    QPointer<QWidget> focused_;
};

std::vector<EditCommand> stepsOf(EditCommand command) {
    return command == EditCommand::Cut ? std::vector{EditCommand::Copy, EditCommand::Delete} : std::vector{command};
}

void addEditCommand(Workbench& workbench, const EditFocus* focus, EditCommand command, ActionSpec spec) {
    spec.menu = "Edit";
    spec.enabled = [focus, command] {
        const EditTarget* target = focus->target();
        return target != nullptr &&
               std::ranges::all_of(stepsOf(command), [&](EditCommand step) { return target->canEdit(step); });
    };
    spec.run = [focus, command] {
        EditTarget* target = focus->target();
        for (const EditCommand step : stepsOf(command)) {
            if (target != nullptr && target->canEdit(step)) {
                target->edit(step);
            }
        }
    };
    workbench.actions().add(std::move(spec));
}

void addHistoryActions(Workbench& workbench) {
    Document& document = workbench.document();
    const auto add = [&](ActionSpec spec, auto step, auto possible, auto textChanged) {
        spec.menu = "Edit";
        spec.onToolbar = true;
        spec.run = [&document, step] { (document.*step)(); };
        spec.enabled = [&document, possible] { return (document.history().*possible)(); };
        QAction* action = workbench.actions().add(spec);
        QObject::connect(&document.history(), textChanged, action, [action, verb = spec.text](const QString& label) {
            action->setText(plainMenuText((verb + ' ' + label).trimmed()));
        });
    };
    add({"edit.undo", "Undo", "Take back the last edit.", "undo", {"Ctrl+Z"}}, &Document::undo, &QUndoStack::canUndo,
        &QUndoStack::undoTextChanged);
    add({"edit.redo", "Redo", "Make the undone edit again.", "redo", {"Ctrl+Shift+Z", "Ctrl+Y"}}, &Document::redo,
        &QUndoStack::canRedo, &QUndoStack::redoTextChanged);
}

} // namespace

void installEditActions(Workbench& workbench) {
    addHistoryActions(workbench);
    const auto* focus = new EditFocus(workbench);
    QString group = "clipboard";
    const auto add = [&](EditCommand command, ActionSpec spec) {
        spec.group = group;
        addEditCommand(workbench, focus, command, std::move(spec));
    };
    using enum EditCommand;
    add(Cut, {"edit.cut", "Cut", "Move the selection to the clipboard.", "cut", {"Ctrl+X"}});
    add(Copy, {"edit.copy", "Copy", "Copy the selection to the clipboard.", "copy", {"Ctrl+C"}});
    add(Paste, {"edit.paste", "Paste", "Paste what was copied.", "paste", {"Ctrl+V"}});
    add(PasteInPlace, {"edit.pasteInPlace", "Paste in Place", "Paste where it was copied from.", "", {"Ctrl+Shift+V"}});
    group = "change";
    add(Duplicate, {"edit.duplicate", "Duplicate", "Make a copy of the selection.", "duplicate", {"Ctrl+D"}});
    add(Rename, {"edit.rename", "Rename", "Rename it, and update what refers to it.", "rename", {"F2"}});
    add(Delete, {"edit.delete", "Delete", "Remove the selection.", "delete", {"Del"}});
    group = "select";
    add(SelectAll, {"edit.selectAll", "Select All", "Select everything in the view.", "", {"Ctrl+A"}});
    add(SelectNone, {"edit.selectNone", "Select None", "Clear the selection.", "", {"Ctrl+Shift+A"}});

    ActionRegistry* actions = &workbench.actions();
    QObject::connect(QApplication::clipboard(), &QClipboard::dataChanged, actions, [actions] { actions->refresh(); });
}

} // namespace warren
