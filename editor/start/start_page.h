#pragma once

#include "editor/workbench/workbench.h"

class QListWidget;
class QGridLayout;

namespace warren {

/// What shows while no project is open: a new project, the samples and the recent files.
class StartPage : public QWidget {
public:
    explicit StartPage(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    void addCards();
    void arrangeCards();
    void listRecentFiles();

    Workbench& workbench_;
    QGridLayout* grid_;
    QList<QWidget*> cards_;
    QListWidget* recent_;
};

} // namespace warren
