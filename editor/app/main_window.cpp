#include "editor/app/main_window.h"

#include "editor/actions/menus.h"
#include "editor/app/dock_area.h"
#include "editor/app/features.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"

#include <QMenuBar>

namespace warren {

MainWindow::MainWindow() {
    applyTheme(true);
    setWindowIcon(icon("warren"));
    installFeatures(workbench_);
    setCentralWidget(new DockArea(workbench_));
    fillMenuBar(*menuBar(), workbench_.actions());
    resize(1366, 768);
}

MainWindow::~MainWindow() {
    // Widgets refer to the workbench and actions to widgets, so nothing may call back while they go.
    hide();
    workbench_.actions().setCurrentPage({});
    delete takeCentralWidget();
}

} // namespace warren
