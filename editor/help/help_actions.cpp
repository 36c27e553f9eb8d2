#include "editor/help/help_actions.h"

#include "editor/actions/shortcut_sheet.h"
#include "editor/help/manual.h"

#include <QApplication>
#include <QVBoxLayout>

namespace warren {
namespace {

QString topicOf(Workbench& workbench) {
    static const QHash<QString, QString> topics{
        {pages::graph, "graphs"}, {pages::templates, "templates"}, {"play", "playtest"}};
    const QString page = workbench.document().isOpen() ? workbench.currentPage()->id : "tutorial";
    return topics.value(page, page);
}

void showManual(Workbench& workbench, QWidget& window) {
    auto* manual = window.findChild<Manual*>();
    if (manual == nullptr) {
        manual = new Manual(&window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->resize(QSize(1100, 760).boundedTo(window.size() * 0.9));
    }
    manual->show();
    manual->activateWindow();
    manual->showPage(topicOf(workbench));
}

void showShortcuts(const ActionRegistry& actions, QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle("Commands and Shortcuts");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* sheet = new MarkdownView;
    sheet->showText(shortcutSheet(actions, QKeySequence::NativeText));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(sheet);
    dialog->resize(QSize(860, 640).boundedTo(window.size()));
    dialog->show();
}

void showAbout(const Dialogs& dialogs) {
    dialogs.tell("Warren " + QApplication::applicationVersion(),
                 "Generates floors from room templates and a graph.\nMIT licence. Made with Qt " + QString(qVersion()) +
                     '.');
}

} // namespace

void addHelpActions(Workbench& workbench, QWidget& window) {
    const auto add = [&](ActionSpec spec, std::function<void()> run) {
        spec.menu = "Help";
        spec.worksWithoutProject = true;
        spec.run = std::move(run);
        return workbench.actions().add(std::move(spec));
    };
    add({"help.manual", "Manual", "Read about the current page, or search the whole manual.", "manual", {"F1"}},
        [&] { showManual(workbench, window); });
    add({"help.shortcuts", "Commands and Shortcuts", "List every command and its keys.", "keyboard", {"Shift+F1"}},
        [&] { showShortcuts(workbench.actions(), window); });
    add({.id = "help.about",
         .text = "About Warren",
         .tooltip = "Show the version and the licence.",
         .icon = "info",
         .group = "about"},
        [&] { showAbout(workbench.dialogs()); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace warren
