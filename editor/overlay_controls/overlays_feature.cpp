#include "editor/overlay_controls/overlays_feature.h"

#include "editor/forms/qt_text.h"
#include "editor/overlay_controls/map_overlays.h"
#include "editor/overlay_controls/overlay_bars.h"

#include <QLayout>

namespace warren {
namespace {

void addOverlayActions(ActionRegistry& actions, OverlaySession& session) {
    const auto toggle = [&](Overlay overlay, const QString& text, const QString& tooltip) {
        actions.add({.id = "overlay." + qtText(keywordOf(overlay)),
                     .text = text,
                     .tooltip = tooltip,
                     .shortcuts = {QString("Alt+%1").arg((static_cast<int>(overlay) + 1) % 10)},
                     .menu = "Map/Overlays",
                     .group = "overlays",
                     .run = [&session, overlay] { session.setShown(overlay, !session.view().shows(overlay)); },
                     .checked = [&session, overlay] { return session.view().shows(overlay); }});
    };
    toggle(Overlay::Fixtures, "Fixtures", "Show items, plates, sockets, switches, monsters and stairs.");
    toggle(Overlay::Locks, "Locks", "Mark key, shut, secret and one-way doors.");
    toggle(Overlay::Wires, "Wires", "Join each plate, socket and switch to its door.");
    toggle(Overlay::Hidden, "Hidden Things", "Show secret doors and hidden switches, dashed.");
    toggle(Overlay::Unreachable, "Unreachable Tiles", "Hatch the tiles that the party can never stand on.");
    toggle(Overlay::Badges, "Warning Badges", "Mark each problem where it lies. A click opens it.");
    toggle(Overlay::Order, "Order of Opening", "Tint and number the areas in the order that they open up.");
    toggle(Overlay::RouteLine, "Route", "Show the winning route, or the fatal one, to step through.");
    toggle(Overlay::Legend, "Legend", "Explain the marks below the map.");
    toggle(Overlay::Viewpoints, "Scenes",
           "Show the viewpoints, their numbers, and the moves that would wait for loading.");

    const auto step = [&](int by, ActionSpec spec) {
        spec.menu = "Map/Overlays";
        spec.group = "route";
        spec.page = pages::map;
        spec.run = [&session, by] { session.step(by); };
        spec.enabled = [&session, by] { return session.canStep(by); };
        actions.add(std::move(spec));
    };
    step(-1, {"route.previous", "Previous Step", "Go back one step of the route.", "chevron-left", {","}});
    step(1, {"route.next", "Next Step", "Go on one step of the route.", "chevron-right", {"."}});
}

} // namespace

void installOverlays(Workbench& workbench) {
    auto& controller = *workbench.service<GenerationController>();
    auto& selection = *workbench.service<FixtureSelection>();
    auto& session = *new OverlaySession(workbench, controller);
    addOverlayActions(workbench.actions(), session);

    const Page& page = *std::ranges::find(workbench.allPages(), pages::map, &Page::id);
    auto& map = static_cast<MapCanvas&>(*page.canvas);
    addMapOverlays(map, session, selection);
    for (const Panel& panel : workbench.panels()) {
        if (auto* preview = qobject_cast<MapCanvas*>(panel.widget)) {
            addMapOverlays(*preview, session, selection);
        }
    }
    QObject::connect(&session, &OverlaySession::stepped, &map, [&map](Point end) {
        if (!map.isFitted()) {
            map.ensureVisible(areaOf(Box::at(end).grown(3)));
        }
    });
    page.widget->layout()->addWidget(makeRouteBar(workbench, session));
    page.widget->layout()->addWidget(makeLegendBar(workbench, session));
    workbench.addToolbarWidget(makeVerdictButton(workbench, controller, session));
}

} // namespace warren
