#pragma once

#include <QAction>
#include <QKeySequence>

#include <deque>
#include <functional>

namespace warren {

/// The `page` of an action that serves every canvas.
inline constexpr auto everyPage = "*";

struct ActionSpec {
    /// Such as "template.brush". It is also the QAction's object name.
    QString id;
    QString text;
    /// One sentence on what it does. The name and the shortcut are added to it.
    QString tooltip;
    /// A file of resources/icons, without its ending. May be empty.
    QString icon;
    /// Portable text, such as "Ctrl+Shift+Z".
    QStringList shortcuts;
    /// "File", "Edit", "View", "Project", "Template", "Graph", "Map" or "Help"; "Template/Doors" is a submenu.
    QString menu;
    /// Menus and toolbars keep a group together, with a line between groups.
    QString group;
    /// When set, it is on offer only on that page, and its keys act only while the page's canvas has focus.
    QString page;
    /// On its page's toolbar, or with no page on the window's.
    bool onToolbar = false;
    /// On offer on the start page too.
    bool worksWithoutProject = false;
    std::function<void()> run;
    /// Asked again after each edit, selection, tool change and action. Unset means always.
    std::function<bool()> enabled;
    /// Setting this makes it checkable.
    std::function<bool()> checked;
};

/// Every command of the editor. Menus, toolbars, the palette and docs/shortcuts.md are all made from it.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
    };

    QAction* add(ActionSpec spec);
    /// Null when there is none.
    QAction* find(const QString& id) const;
    const std::deque<Entry>& entries() const { return entries_; }

    /// Empty while no project is open.
    void setCurrentPage(const QString& page);
    /// Asks each action's `enabled` and `checked` again.
    void refresh();

private:
    void refresh(const Entry& entry) const;

    std::deque<Entry> entries_;
    QString currentPage_;
};

} // namespace warren
