#pragma once

#include "editor/workbench/workbench.h"

#include <QMainWindow>

namespace warren {

class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return workbench_; }

private:
    Workbench workbench_;
};

} // namespace warren
