#pragma once

#include "editor/workbench/workbench.h"

#include <QMainWindow>

namespace warren {

/// The pages with the panels docked around them: all of the window that an open project needs.
class DockArea : public QMainWindow {
public:
    /// Adds the actions that show, hide and reset the panels.
    explicit DockArea(Workbench& workbench);

    /// The arrangement of the panels, as it was before Tab hid them.
    QByteArray arrangement() const;
    void setArrangement(const QByteArray& arrangement);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addDock(const Panel& panel);
    void addStatusBar();
    void resetLayout();
    void togglePanels();

    Workbench& workbench_;
    /// In the order of the workbench's panels.
    std::vector<QDockWidget*> docks_;
    /// To apply when next shown, since docks can only be sized then. Empty for the default layout.
    std::optional<QByteArray> pending_ = QByteArray();
    /// Empty unless Tab has hidden the panels.
    QByteArray beforeHiding_;
};

} // namespace warren
