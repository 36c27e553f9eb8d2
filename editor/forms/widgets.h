#pragma once

#include <QString>

#include <functional>

class QLabel;
class QLineEdit;
class QListView;
class QListWidget;
class QToolButton;
class QWidget;

namespace warren {

/// A label that never reads its text as rich text. `role` is "heading", "title" (a heading beside buttons), "muted",
/// "error" or empty.
QLabel* plainLabel(const QString& text, const char* role = "");
QToolButton* iconButton(const QString& id, const QString& iconName, const QString& tooltip);

/// Readies a box for a narrow, scrolling panel: it shrinks, ignores the wheel until it has focus, and leaves undo
/// to the document unless it holds typing that is not yet applied.
void settleInPanel(QWidget& box);

/// Makes each row as tall as its words need.
void wrapRows(QListView& list);

/// Adds or removes rows at the end. The others are kept, since one of them may be handling a click.
void setRowCount(QListWidget& list, std::size_t count);
/// Makes it as tall as its rows, and lets it scroll beyond `mostRows`.
void fitToRows(QListWidget& list, int mostRows);

/// Calls `apply` when typing ends, and not when focus merely leaves.
void whenTyped(QLineEdit* line, const std::function<void(const QString&)>& apply);

/// Text boxes apply what was typed when they lose focus.
void finishTyping();

} // namespace warren
