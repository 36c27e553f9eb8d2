#pragma once

#include "editor/actions/action_registry.h"

#include <QToolButton>

#include <initializer_list>
#include <vector>

class QHBoxLayout;

namespace warren {

/// A toolbar button that shows its text beside its icon.
QToolButton* labelledButton(QAction* action);

/// A button for a form, which has the words of the action, is enabled with it and triggers it.
QWidget* pushButton(QAction* action, const QString& id);

/// The controls of a page's toolbar. Short of room, its buttons give up their words, from the right, so that the page
/// does not squeeze the panels beside it.
class ButtonRow : public QWidget {
public:
    ButtonRow();

    void addButton(QAction* action);
    void addControl(QWidget* control);
    void addStretch();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QHBoxLayout* row_;
    std::vector<QToolButton*> buttons_;
};

/// A row with a button for each action, from the left.
QWidget* makeButtonRow(const ActionRegistry& actions, std::initializer_list<const char*> ids);

} // namespace warren
