#pragma once

#include "editor/workbench/workbench.h"

class QListWidget;
class QHBoxLayout;

namespace warren {

/// What shows while no project is open: a new project, the samples and the recent files.
class StartPage : public QWidget {
public:
    explicit StartPage(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    void addCards();
    void listRecentFiles();

    Workbench& workbench_;
    QHBoxLayout* cards_;
    QListWidget* recent_;
};

} // namespace warren
