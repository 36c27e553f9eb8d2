#include "editor/app/window_actions.h"

#include "editor/help/help_actions.h"
#include "editor/look/theme.h"

#include <QSettings>
#include <QWidget>

namespace warren {
namespace {

constexpr auto darkThemeKey = "darkTheme";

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
    addHelpActions(workbench, window);
}

} // namespace warren
