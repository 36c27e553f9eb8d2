#include "editor/app/dock_area.h"

#include "editor/actions/menus.h"
#include "editor/app/page_area.h"
#include "editor/app/toast.h"
#include "editor/forms/widgets.h"

#include <QDockWidget>
#include <QHideEvent>
#include <QLabel>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace warren {

DockArea::DockArea(Workbench& workbench) : workbench_(workbench) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const Panel& panel : workbench.panels()) {
        addDock(panel);
    }
    workbench.actions().add({.id = "view.hidePanels",
                             .text = "Hide Panels",
                             .tooltip = "Give the canvas the whole window, or bring the panels back.",
                             .icon = "panels",
                             .shortcuts = {"Tab"},
                             .menu = "View",
                             .group = "panels",
                             .page = everyPage,
                             .run = [this] { togglePanels(); },
                             .checked = [this] { return !beforeHiding_.isEmpty(); }});
    workbench.actions().add({.id = "view.resetLayout",
                             .text = "Reset Layout",
                             .tooltip = "Put every panel back where it began.",
                             .menu = "View",
                             .group = "panels",
                             .run = [this] { resetLayout(); }});
    setCentralWidget(new PageArea(workbench));
    setFocusProxy(centralWidget());

    QToolBar* toolbar = addToolBar("Toolbar");
    toolbar->setObjectName("toolbar");
    toolbar->setMovable(false);
    toolbar->setIconSize({20, 20});
    fillToolbar(*toolbar, workbench.actions(), {});
    for (QWidget* widget : workbench.toolbarWidgets()) {
        toolbar->addSeparator();
        toolbar->addWidget(widget);
    }
    addStatusBar();
}

void DockArea::addDock(const Panel& panel) {
    auto* body = new QWidget;
    body->setObjectName("panelBody");
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(panel.widget);

    auto* dock = new QDockWidget(panel.title, this);
    dock->setObjectName("dock." + panel.id);
    dock->setWidget(body);
    addDockWidget(panel.area, dock);
    docks_.push_back(dock);
    // A panel may add to its title, as the problems list does with its count.
    connect(panel.widget, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    connect(dock, &QDockWidget::visibilityChanged, this, [this] { workbench_.actions().refresh(); });
    workbench_.actions().add({.id = "view.panel." + panel.id,
                              .text = panel.title + " Panel",
                              .tooltip = "Show or hide this panel.",
                              .menu = "View/Panels",
                              .group = "panels",
                              .run = [dock] { dock->setVisible(dock->isHidden()); },
                              .checked = [dock] { return !dock->isHidden(); }});
}

void DockArea::addStatusBar() {
    QLabel* hint = plainLabel({});
    QLabel* status = plainLabel({});
    QLabel* zoom = plainLabel({});
    hint->setObjectName("status.hint");
    status->setObjectName("status.pointer");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status->setMaximumWidth(600);
    connect(&workbench_, &Workbench::notified, new Toast(*this, *hint), &Toast::say);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    for (QWidget* widget : workbench_.statusWidgets()) {
        statusBar()->addPermanentWidget(widget);
    }
    statusBar()->addPermanentWidget(status);
    statusBar()->addPermanentWidget(zoom);
    const auto showStatus = [=, this] {
        const Canvas* canvas = workbench_.currentCanvas();
        hint->setText(canvas != nullptr && canvas->tool() != nullptr ? canvas->tool()->hint() : QString());
        status->setText(canvas != nullptr ? canvas->status() : QString());
        zoom->setText(canvas != nullptr ? QString("%1%").arg(std::max(1, qRound(canvas->view().zoom * 100))) : "");
    };
    for (const Page& page : workbench_.allPages()) {
        if (page.canvas != nullptr) {
            connect(page.canvas, &Canvas::statusChanged, hint, showStatus);
            connect(page.canvas, &Canvas::viewChanged, hint, showStatus);
        }
    }
    connect(&workbench_, &Workbench::pageChanged, hint, showStatus);
}

void DockArea::resetLayout() {
    beforeHiding_.clear();
    for (std::size_t index = 0; index < docks_.size(); ++index) {
        const Panel& panel = workbench_.panels()[index];
        removeDockWidget(docks_[index]);
        docks_[index]->setFloating(false);
        addDockWidget(panel.area, docks_[index]);
        docks_[index]->show();
    }
    const int letter = fontMetrics().height();
    for (const auto& [area, across] : {std::pair(Qt::LeftDockWidgetArea, 15 * letter),
                                       {Qt::RightDockWidgetArea, 21 * letter},
                                       {Qt::BottomDockWidgetArea, 9 * letter}}) {
        QList<QDockWidget*> docks;
        QList<int> shares;
        for (std::size_t index = 0; index < docks_.size(); ++index) {
            if (const Panel& panel = workbench_.panels()[index]; panel.area == area) {
                docks << docks_[index];
                shares << panel.share * height();
            }
        }
        const bool isColumn = area != Qt::BottomDockWidgetArea;
        resizeDocks(docks, shares, isColumn ? Qt::Vertical : Qt::Horizontal);
        resizeDocks(docks, QList<int>(docks.size(), across), isColumn ? Qt::Horizontal : Qt::Vertical);
    }
}

void DockArea::togglePanels() {
    if (beforeHiding_.isEmpty()) {
        beforeHiding_ = saveState();
        std::ranges::for_each(docks_, &QWidget::hide);
    } else {
        restoreState(std::exchange(beforeHiding_, {}));
    }
}

QByteArray DockArea::arrangement() const {
    return pending_.value_or(beforeHiding_.isEmpty() ? saveState() : beforeHiding_);
}

void DockArea::setArrangement(const QByteArray& arrangement) {
    pending_ = arrangement;
}

void DockArea::showEvent(QShowEvent* /*event*/) {
    if (const auto wanted = std::exchange(pending_, std::nullopt); wanted && !restoreState(*wanted)) {
        resetLayout();
    }
}

void DockArea::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    pending_ = arrangement();
    beforeHiding_.clear();
    for (QDockWidget* dock : docks_) {
        if (dock->isFloating()) {
            dock->hide();
        }
    }
}

} // namespace warren
