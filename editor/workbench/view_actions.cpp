#include "editor/workbench/view_actions.h"

namespace warren {

void installViewActions(Workbench& workbench) {
    int number = 0;
    for (const Page& page : workbench.allPages()) {
        workbench.actions().add({.id = "view.page." + page.id,
                                 .text = page.title,
                                 .tooltip = QString("Show the %1 page.").arg(page.title.toLower()),
                                 .icon = page.icon,
                                 .shortcuts = {QString("Ctrl+%1").arg(++number)},
                                 .menu = "View",
                                 .group = "pages",
                                 .run = [&workbench, id = page.id] { workbench.showPage(id); }});
    }
    const auto add = [&](ActionSpec spec, const std::function<void(Canvas&)>& run) {
        spec.menu = "View";
        spec.group = "canvas";
        spec.enabled = [&workbench] { return workbench.currentCanvas() != nullptr; };
        spec.run = [&workbench, run] { run(*workbench.currentCanvas()); };
        workbench.actions().add(std::move(spec));
    };
    constexpr double zoomStep = 1.25;
    add({"view.zoomIn", "Zoom In", "Look closer.", "zoom-in", {"Ctrl++", "Ctrl+="}},
        [](Canvas& canvas) { canvas.zoomBy(zoomStep); });
    add({"view.zoomOut", "Zoom Out", "See more.", "zoom-out", {"Ctrl+-"}},
        [](Canvas& canvas) { canvas.zoomBy(1 / zoomStep); });
    add({"view.zoomReset", "Actual Size", "Zoom to 100%.", "", {"Ctrl+0"}},
        [](Canvas& canvas) { canvas.setView({canvas.view().centre, 1}); });
    add({"view.fit", "Fit in View", "Show everything. Tapping Space does the same.", "zoom-fit", {"Ctrl+/"}},
        &Canvas::fit);
    add({"view.frame", "Frame Selection", "Fill the view with the selection.", "", {"Ctrl+U"}},
        &Canvas::frameSelection);
    add({.id = "view.grid",
         .text = "Grid",
         .tooltip = "Show or hide the grid on this page.",
         .icon = "grid",
         .shortcuts = {"Ctrl+G", "G"},
         .page = everyPage,
         .checked = [&workbench] { return workbench.currentCanvas() && workbench.currentCanvas()->showsGrid(); }},
        [](Canvas& canvas) { canvas.setShowsGrid(!canvas.showsGrid()); });
}

} // namespace warren
