#include "editor/app/window_actions.h"

#include "editor/actions/shortcut_sheet.h"
#include "editor/look/theme.h"

#include <QApplication>
#include <QDialog>
#include <QSettings>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr auto darkThemeKey = "darkTheme";

void tidyTables(const QTextDocument& sheet) {
    constexpr int narrowPercent = 22;
    for (QTextFrame* frame : sheet.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setCellPadding(3);
            format.setBottomMargin(16);
            QList<QTextLength> widths(table->columns() - 1, QTextLength(QTextLength::PercentageLength, narrowPercent));
            widths << QTextLength(QTextLength::PercentageLength, 100 - narrowPercent * (table->columns() - 1));
            format.setColumnWidthConstraints(widths);
            table->setFormat(format);
        }
    }
}

void showShortcuts(const ActionRegistry& actions, QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle("Commands and Shortcuts");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* sheet = new QTextBrowser;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->document()->setDocumentMargin(16);
    sheet->setMarkdown(shortcutSheet(actions, QKeySequence::NativeText));
    tidyTables(*sheet->document());
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(sheet);
    dialog->resize(QSize(860, 640).boundedTo(window.size()));
    dialog->show();
}

} // namespace

void applyChosenTheme() {
    applyTheme(QSettings().value(darkThemeKey, true).toBool());
}

void addWindowActions(Workbench& workbench, QWidget& window) {
    const auto add = [&](ActionSpec spec, std::function<void()> run) {
        spec.worksWithoutProject = true;
        spec.run = std::move(run);
        return workbench.actions().add(std::move(spec));
    };
    add({"file.quit", "Quit", "Close Warren.", "", {"Ctrl+Q"}, "File", "quit"}, [&window] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
    add({"view.theme", "Switch Theme", "Change between the light and the dark theme.", "theme", {}, "View", "theme"},
        [] {
            QSettings().setValue(darkThemeKey, !theme().isDark);
            applyChosenTheme();
        });
    add({"help.shortcuts", "Commands and Shortcuts", "List every command and its keys.", "keyboard", {"F1"}, "Help"},
        [&] { showShortcuts(workbench.actions(), window); });
    add({"help.about", "About Warren", "Show the version and the licence.", "info", {}, "Help", "about"}, [&workbench] {
        workbench.dialogs().tell("Warren " + QApplication::applicationVersion(),
                                 "Generates floors from room templates and a graph.\nMIT licence. Made with Qt " +
                                     QString(qVersion()) + '.');
    })->setMenuRole(QAction::AboutRole);
}

} // namespace warren
