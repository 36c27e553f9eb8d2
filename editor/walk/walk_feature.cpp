#include "editor/walk/walk_feature.h"

#include "editor/art/art_session.h"
#include "editor/forms/button_row.h"
#include "editor/walk/walk_view.h"

namespace warren {
namespace {

constexpr auto walkMenu = "Play/Walk";

class WalkCommands {
public:
    WalkCommands(Workbench& workbench, Walker& walker, WalkView& view)
        : actions_(workbench.actions()), walker_(walker), view_(view) {}

    void addMoves() {
        const auto turning = [walker = &walker_](int quarters) {
            return [walker, quarters] { walker->turn(quarters); };
        };
        add("moves", {"walk.left", "Turn Left", "Face the side to the left.", "", {"A", "Left"}}, turning(-1));
        add("moves", {"walk.right", "Turn Right", "Face the side to the right.", "", {"D", "Right"}}, turning(1));
        add("moves", {"walk.round", "Turn Round", "Face the side behind.", "", {"S", "Down"}}, turning(2));
        add("moves",
            {"walk.forward", "Go Forward", "Take the chosen way on, or the one nearest the middle.", "", {"W", "Up"}},
            [view = &view_] { view->goForward(); });
        add("moves",
            {"walk.use",
             "Use What Is in View",
             "Use the chosen hotspot, or the thing nearest the middle.",
             "",
             {"E", "Return"}},
            [view = &view_] { view->use(); });
        add("moves",
            {"walk.next", "Choose the Next Hotspot", "Go through those in view, from left to right.", "", {"Space"}},
            [view = &view_] { view->chooseNext(); });
    }

    void addOption(ActionSpec spec, bool WalkView::Options::* option) {
        spec.checked = [view = &view_, option] { return view->options().*option; };
        add("looks", std::move(spec), [view = &view_, option] { view->toggle(option); });
    }

    /// A command of the Play page, with the same keys here.
    void borrow(const QString& id) {
        const auto lent = std::ranges::find(actions_.entries(), actions_.find(id), &ActionRegistry::Entry::action);
        ActionSpec spec = lent->spec;
        spec.id.replace("play.", "walk.");
        spec.menu = walkMenu;
        spec.group = "game";
        spec.page = pages::walk;
        const QAction& original = *lent->action;
        QAction* copy = actions_.add(std::move(spec));
        copy->setIconText(original.iconText());
        copy->setAutoRepeat(original.autoRepeat());
    }

private:
    void add(const QString& group, ActionSpec spec, std::function<void()> run) {
        spec.menu = walkMenu;
        spec.group = group;
        spec.page = pages::walk;
        spec.enabled = [walker = &walker_] { return walker->isReady(); };
        spec.run = std::move(run);
        actions_.add(std::move(spec))->setAutoRepeat(false);
    }

    ActionRegistry& actions_;
    Walker& walker_;
    WalkView& view_;
};

QWidget* makeWalkToolbar(const ActionRegistry& actions) {
    return makeButtonRow(actions, {"walk.restart", "walk.box", "walk.hotspots", "walk.minimap", "walk.watchWin"});
}

} // namespace

void installWalk(Workbench& workbench) {
    ActionRegistry& actions = workbench.actions();
    auto& walker = *new Walker(*workbench.service<PlaySession>(), &workbench);
    auto& view = *new WalkView(walker);
    QObject::connect(workbench.service<ArtSession>(), &ArtSession::picturesChanged, &walker, &Walker::reload);
    QObject::connect(&walker, &Walker::changed, &view, [&] {
        if (view.isVisible()) {
            actions.refresh();
        }
    });

    actions.add({.id = "walk.start",
                 .text = "Walk in First Person",
                 .tooltip = "Play the dungeon from scene to scene, as an adventure game.",
                 .icon = "walk",
                 .shortcuts = {"Shift+F9"},
                 .menu = "Play",
                 .group = "game",
                 .run = [&] {
                     workbench.showPage(pages::walk);
                     view.setFocus();
                 }});
    WalkCommands commands(workbench, walker, view);
    commands.addMoves();
    commands.addOption(
        {"walk.box", "Opened Box", "Lay the four sides round the centre, with their hotspots.", "walk-box", {"B"}},
        &WalkView::Options::isBox);
    commands.addOption({"walk.hotspots", "Hotspots", "Mark all that can be clicked.", "walk-hotspots", {"H"}},
                       &WalkView::Options::marksHotspots);
    commands.addOption({"walk.minimap", "Minimap", "Show the floor round the party.", "map", {"M"}},
                       &WalkView::Options::showsMinimap);
    for (const char* id : {"play.restart", "play.fog", "play.leave", "play.choose", "play.lure", "play.takeBack",
                           "play.watchWin", "play.watchLoss", "play.skip", "play.save", "play.load"}) {
        commands.borrow(id);
    }
    workbench.addPage({.id = pages::walk,
                       .title = QObject::tr("Walk"),
                       .icon = "walk",
                       .widget = &view,
                       .toolbarExtra = makeWalkToolbar(actions)});
}

} // namespace warren
