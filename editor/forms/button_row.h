#pragma once

#include "editor/actions/action_registry.h"

#include <QWidget>

#include <initializer_list>

namespace warren {

/// A toolbar button that shows its text beside its icon.
QWidget* labelledButton(QAction* action);

/// A button for a form, which has the words of the action, is enabled with it and triggers it.
QWidget* pushButton(QAction* action, const QString& id);

/// A labelled button for each action, from the left, for a page's toolbar.
QWidget* makeButtonRow(const ActionRegistry& actions, std::initializer_list<const char*> ids);

} // namespace warren
