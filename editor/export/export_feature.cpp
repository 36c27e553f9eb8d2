#include "editor/export/export_feature.h"

#include "core/export/settings.h"
#include "editor/export/export_dialog.h"
#include "editor/export/export_runner.h"
#include "editor/files/file_keeper.h"
#include "editor/forms/widgets.h"

#include <QStandardPaths>

namespace warren {
namespace {

QDir exportHome(const Workbench& workbench) {
    const QString& file = workbench.service<FileKeeper>()->path();
    return file.isEmpty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                          : QFileInfo(file).dir();
}

void askAndExport(Workbench& workbench, ExportRunner& runner) {
    if (workbench.registry().exporters.empty()) {
        workbench.dialogs().tell("No exporter is installed.", "Exporters are plugins, and Warren found none.");
        return;
    }
    Document& document = workbench.document();
    auto* dialog = new ExportDialog(workbench.registry(), document.committed(), exportHome(workbench),
                                    workbench.allPages().front().canvas->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &runner, [&, dialog] {
        const ExportSettings settings = dialog->settings();
        document.apply("Change Export Settings", withExportSettings(document.committed(), settings));
        runner.start(settings);
    });
    dialog->open();
}

void exportAgain(Workbench& workbench, ExportRunner& runner) {
    const std::vector<ExportSettings>& saved = workbench.document().committed().exports;
    if (saved.empty() || !workbench.registry().exporters.contains(saved.front().format)) {
        askAndExport(workbench, runner);
    } else {
        runner.start(saved.front());
    }
}

} // namespace

void installExport(Workbench& workbench) {
    auto& runner = *new ExportRunner(workbench, *workbench.service<GenerationController>());
    const auto add = [&](ActionSpec spec, void (*run)(Workbench&, ExportRunner&)) {
        spec.menu = "File";
        spec.group = "export";
        spec.run = [&, run] {
            finishTyping();
            run(workbench, runner);
        };
        workbench.actions().add(std::move(spec));
    };
    add({.id = "file.export",
         .text = "Export",
         .tooltip = "Export this seed's floors as last time. The first time, it asks how.",
         .icon = "export",
         .shortcuts = {"Ctrl+E"},
         .onToolbar = true},
        exportAgain);
    add({"file.exportAs", "Export As…", "Choose a format and a folder for a game.", "", {"Ctrl+Shift+E"}},
        askAndExport);
}

} // namespace warren
