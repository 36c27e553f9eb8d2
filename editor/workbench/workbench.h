#pragma once

#include "core/extension/registry.h"
#include "editor/actions/action_registry.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/workbench/dialogs.h"

#include <map>

class QMenu;

namespace warren {

/// The pages that other features refer to.
namespace pages {
inline constexpr auto map = "map";
inline constexpr auto graph = "graph";
inline constexpr auto templates = "template";
inline constexpr auto art = "art";
} // namespace pages

/// A tab in the middle of the window.
struct Page {
    QString id;
    QString title;
    QString icon;
    /// Null for a page that neither pans nor zooms.
    Canvas* canvas = nullptr;
    /// What fills the page, when that is more than the canvas.
    QWidget* widget = nullptr;
    /// Goes at the end of the page's toolbar, after its actions. May be null.
    QWidget* toolbarExtra = nullptr;
    /// Whose properties show while nothing is selected: the current floor's or template's, or else the project's.
    std::optional<SubjectKind> edits;
};

/// A block of the properties panel. All the blocks for the kinds selected show, in the order that they were added.
struct PropertiesSection {
    /// None for the project itself.
    std::optional<SubjectKind> kind;
    QWidget* widget = nullptr;
};

/// A dock. The window gives it an entry in the View menu.
struct Panel {
    QString id;
    QString title;
    QWidget* widget = nullptr;
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    /// Its share of its side of the window, against the other panels there.
    int share = 1;
};

/// What features share and plug into. A feature is one `install...(Workbench&)` function, listed in
/// editor/app/features.cpp; the window is built afterwards from what they added, and takes over their widgets.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    Document& document() { return document_; }
    ActionRegistry& actions() { return actions_; }
    Dialogs& dialogs() { return dialogs_; }
    /// What the plugins have added.
    const Registry& registry() const { return registry_; }
    /// An object that an earlier feature made with the workbench as its parent, such as the generation controller.
    template <class T>
    T* service() const {
        return findChild<T*>(QString(), Qt::FindDirectChildrenOnly);
    }

    void addPage(Page page);
    void addProperties(const PropertiesSection& section) { properties_.push_back(section); }
    /// Goes above the blocks that are already there.
    void addLeadingProperties(const PropertiesSection& section) { properties_.insert(properties_.begin(), section); }
    void addPanel(Panel panel) { panels_.push_back(std::move(panel)); }
    /// Goes on the window's toolbar, after its actions.
    void addToolbarWidget(QWidget* widget) { toolbarWidgets_.push_back(widget); }
    /// Goes in the status bar, after the hint. It shows and hides itself.
    void addStatusWidget(QWidget* widget) { statusWidgets_.push_back(widget); }
    /// An action that picks `tool`, and is checked while the canvas has it.
    QAction* addTool(Canvas* canvas, Tool* tool, ActionSpec spec);

    const std::vector<Page>& allPages() const { return pages_; }
    const std::vector<PropertiesSection>& properties() const { return properties_; }
    const std::vector<Panel>& panels() const { return panels_; }
    const std::vector<QWidget*>& toolbarWidgets() const { return toolbarWidgets_; }
    const std::vector<QWidget*>& statusWidgets() const { return statusWidgets_; }

    void showPage(const QString& id);
    /// Null until there is one.
    const Page* currentPage() const;
    Canvas* currentCanvas() const;
    /// Selects the subjects, opens the page that shows the first, and brings them into view.
    void reveal(const std::vector<Subject>& subjects);

    /// Replaces the problems from one source, such as "generation", in the problems list.
    void setProblems(const QString& source, Problems problems);
    Problems problems() const;
    /// Offers an action beside the problems of one code. It runs with their culprits selected.
    void addProblemAction(const std::string& code, QAction* action) { problemActions_.emplace(code, action); }
    /// Null when there is none.
    QAction* problemAction(const std::string& code) const {
        return problemActions_.contains(code) ? problemActions_.at(code) : nullptr;
    }
    /// Shows the problems list with this one chosen, and stays on the page.
    void openProblem(const Problem& problem) { emit problemOpened(problem); }

    /// Plain text that shows briefly in the status bar.
    void notify(const QString& message) { emit notified(message); }

signals:
    void pageChanged();
    /// Follows `reveal`, so that a canvas can scroll to the selection.
    void revealed();
    void problemsChanged();
    void problemOpened(const warren::Problem& problem);
    void notified(const QString& message);

private:
    Registry registry_;
    Document document_;
    ActionRegistry actions_;
    Dialogs dialogs_;
    std::vector<Page> pages_;
    std::vector<PropertiesSection> properties_;
    std::vector<Panel> panels_;
    std::vector<QWidget*> toolbarWidgets_;
    std::vector<QWidget*> statusWidgets_;
    std::map<QString, Problems> problems_;
    std::map<std::string, QAction*> problemActions_;
    QString currentPage_;
};

} // namespace warren
