#pragma once

#include "editor/workbench/workbench.h"

class QStackedWidget;
class QTabBar;

namespace warren {

/// The middle of the window: a tab for each page, and the current page under its toolbar.
class PageArea : public QWidget {
public:
    explicit PageArea(Workbench& workbench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPage(const Page& page);
    void showCurrentPage();
    void nameTabs();
    void showIcons(bool shows);

    Workbench& workbench_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
};

} // namespace warren
