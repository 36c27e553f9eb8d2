#include "editor/files/file_actions.h"

#include "editor/files/recent_files.h"
#include "editor/files/view_memory.h"
#include "editor/forms/qt_text.h"
#include "editor/host/files.h"
#include "editor/host/samples.h"

#include <QDir>
#include <QMenu>

namespace warren {

Project newProject() {
    return loadProject(":/new_project.warren").value();
}

void installFiles(Workbench& workbench) {
    auto* keeper = new FileKeeper(workbench);
    rememberViews(workbench, *keeper);
    const auto add = [&](const QString& group, ActionSpec spec, std::function<void()> run) {
        spec.menu = "File";
        spec.group = group;
        spec.onToolbar = !spec.icon.isEmpty();
        spec.worksWithoutProject = group == "open";
        spec.run = std::move(run);
        workbench.actions().add(std::move(spec));
    };
    add("open", {"file.new", "New Project", "Start from a few rooms that already generate.", "file-new", {"Ctrl+N"}},
        [keeper] { keeper->openUnsaved(newProject()); });
    add("open", {"file.open", "Open…", "Open a project file.", "file-open", {"Ctrl+O"}},
        [keeper] { keeper->chooseAndOpen(); });
    add("save", {"file.save", "Save", "Write the project to its file.", "save", {"Ctrl+S"}},
        [keeper] { keeper->save(); });
    add("save", {"file.saveAs", "Save As…", "Write the project to another file.", "", {"Ctrl+Shift+S"}},
        [keeper] { keeper->saveAs(); });
    add("save", {"file.close", "Close Project", "Go back to the start page.", "", {"Ctrl+W"}},
        [keeper] { keeper->close(); });
}

void addFileSubmenus(QMenu& fileMenu, Workbench& workbench) {
    auto* keeper = workbench.service<FileKeeper>();
    const QList<QAction*> entries = fileMenu.actions();
    QAction* next = entries.value(entries.indexOf(workbench.actions().find("file.open")) + 1);
    const auto addSubmenu = [&](const QString& title, const std::function<void(QMenu&)>& fill) {
        auto* menu = new QMenu(title, &fileMenu);
        fileMenu.insertMenu(next, menu);
        QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
            menu->clear();
            fill(*menu);
        });
    };
    addSubmenu("Open Recent", [keeper](QMenu& menu) {
        for (const QString& path : recentFiles()) {
            menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), keeper, [=] { keeper->open(path); });
        }
        menu.addSeparator();
        menu.addAction("Clear the List", keeper, forgetRecentFiles)->setEnabled(!recentFiles().isEmpty());
    });
    addSubmenu("Open Sample", [keeper](QMenu& menu) {
        for (const Sample& sample : bundledSamples()) {
            menu.addAction(plainMenuText(qtText(sample.project.name)), keeper,
                           [=] { keeper->openUnsaved(sample.project); });
        }
    });
}

} // namespace warren
