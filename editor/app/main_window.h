#pragma once

#include "editor/files/file_keeper.h"

#include <QMainWindow>

class QStackedWidget;

namespace warren {

class DockArea;

/// The menus over either the start page or the open project. It knows no feature: see features.cpp.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return workbench_; }
    FileKeeper& files() { return *workbench_.service<FileKeeper>(); }

    /// Opens `path`, or if it is empty, what was open last time. Call it before showing the window.
    void resume(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showDocumentState();

    Workbench workbench_;
    QStackedWidget* screens_;
    QWidget* startPage_ = nullptr;
    DockArea* dockArea_ = nullptr;
};

} // namespace warren
