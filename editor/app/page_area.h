#pragma once

#include "editor/workbench/workbench.h"

#include <QTimer>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace warren {

/// The middle of the window: a tab for each page, the current page under its toolbar, and passing messages.
class PageArea : public QWidget {
public:
    explicit PageArea(Workbench& workbench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPage(const Page& page);
    void showCurrentPage();
    void nameTabs();
    void showToast(const QString& message);
    void placeToast();

    Workbench& workbench_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QLabel* toast_;
    QTimer toastTimer_;
};

} // namespace warren
