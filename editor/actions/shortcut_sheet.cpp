#include "editor/actions/shortcut_sheet.h"

#include "editor/actions/menus.h"

namespace warren {
namespace {

constexpr auto canvasSheet = R"(# Commands and shortcuts

Ctrl is Cmd on macOS. Keys marked * act only while a canvas has focus.

## On every canvas

| Input | What it does |
|---|---|
| Wheel | Zooms about the pointer. |
| Middle drag, or Space and drag | Pans, under any tool. |
| Tap Space | Fits everything in view. |
| Arrow keys | Nudge the selection; Shift takes a larger step. |
| Esc | Backs out one level: the drag, then the tool's pending state, then the selection. |
)";

} // namespace

QString shortcutSheet(const ActionRegistry& actions, QKeySequence::SequenceFormat format) {
    QString sheet = canvasSheet;
    QString lastMenu;
    for (const auto* entry : inMenuOrder(actions)) {
        const ActionSpec& spec = entry->spec;
        if (const QString menu = spec.menu.section('/', 0, 0); std::exchange(lastMenu, menu) != menu) {
            sheet += QString("\n## %1\n\n| Command | Keys | What it does |\n|---|---|---|\n").arg(menu);
        }
        QStringList keys;
        for (const QKeySequence& shortcut : entry->action->shortcuts()) {
            keys << '`' + shortcut.toString(format) + '`';
        }
        const QString submenu = spec.menu.section('/', 1);
        sheet += QString("| %1 | %2 | %3 |\n")
                     .arg(submenu.isEmpty() ? spec.text : submenu + ": " + spec.text,
                          keys.join(", ") + (keys.isEmpty() || spec.page.isEmpty() ? "" : " *"), spec.tooltip);
    }
    return sheet;
}

} // namespace warren
