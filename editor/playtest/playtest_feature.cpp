#include "editor/playtest/playtest_feature.h"

#include "editor/files/file_keeper.h"
#include "editor/forms/button_row.h"
#include "editor/playtest/play_canvas.h"
#include "editor/playtest/play_prompts.h"

#include <QDir>
#include <QFileInfo>

namespace warren {
namespace {

constexpr auto savedGameFilter = "Saved games (*.warren-game)";

/// The commands of the Play menu, and what they remember between uses.
class PlayCommands : public QObject {
public:
    PlayCommands(Workbench& workbench, PlaySession& session)
        : QObject(&workbench), workbench_(workbench), session_(session) {
        connect(&workbench, &Workbench::pageChanged, this, [this] {
            if (const QString& page = workbench_.currentPage()->id; page != pages::play && page != pages::walk) {
                cameFrom_ = page;
            }
        });
        connect(&workbench.document(), &Document::changed, this, [this](const ChangeSet& changes) {
            if (changes.opened) {
                lastFile_.clear();
            }
        });
        addGameCommands();
        addWalking();
        addDeeds();
        addRouteCommands();
        addFileCommands();
    }

private:
    void add(const QString& group, ActionSpec spec, std::function<void()> run) {
        spec.menu = spec.menu.isEmpty() ? "Play" : spec.menu;
        spec.group = group;
        spec.page = pages::play;
        spec.run = std::move(run);
        if (!spec.enabled) {
            spec.enabled = [this] { return session_.playtest() != nullptr; };
        }
        // Only walking and taking back are worth holding a key for.
        workbench_.actions().add(std::move(spec))->setAutoRepeat(group == "walk" || group == "back");
    }

    bool isWatching() const { return session_.phase() == PlaySession::Phase::Watching; }

    void addGameCommands() {
        workbench_.actions().add({.id = "play.start",
                                  .text = "Playtest",
                                  .tooltip = "Walk the dungeon with the keyboard.",
                                  .icon = "play",
                                  .shortcuts = {"F9"},
                                  .menu = "Play",
                                  .group = "game",
                                  .onToolbar = true,
                                  .run = [this] {
                                      workbench_.showPage(pages::play);
                                      workbench_.currentCanvas()->setFocus();
                                  }});
        add("game", {"play.restart", "Restart", "Begin again, in the project as it is now.", "play-restart", {"R"}},
            [this] { session_.restart(); });
        add("game",
            {.id = "play.fog",
             .text = "Fog of War",
             .tooltip = "Show only the rooms that the party has been in.",
             .icon = "play-fog",
             .shortcuts = {"V"},
             .checked = [this] { return session_.hasFog(); }},
            [this] { session_.setFog(!session_.hasFog()); });
        ArtSession& art = *workbench_.service<ArtSession>();
        add("game",
            {.id = "play.art",
             .text = "Art",
             .tooltip = "Draw the floor with its tiles, as a game will, or as a schematic.",
             .icon = "art",
             .checked = [&art] { return art.showsMapArt(); }},
            [&art] { art.setShowsMapArt(!art.showsMapArt()); });
        add("game",
            {.id = "play.leave",
             .text = "Leave",
             .tooltip = "Stop watching a route, or go back to editing. The game waits for you.",
             .shortcuts = {"Esc"},
             .enabled = [] { return true; }},
            [this] { isWatching() ? session_.stopWatching() : workbench_.showPage(cameFrom_); });
    }

    void addWalking() {
        const std::array<QString, 4> ways{"North", "East", "South", "West"};
        const std::array<QString, 4> letters{"W", "D", "S", "A"};
        const std::array<QString, 4> arrows{"Up", "Right", "Down", "Left"};
        for (const PlayMove::Kind kind : {PlayMove::Kind::Walk, PlayMove::Kind::Face}) {
            const bool walks = kind == PlayMove::Kind::Walk;
            const QString verb = walks ? "Walk" : "Face";
            const QString held = walks ? "" : "Shift+";
            for (const std::uint32_t way : indexesOf(allFacings)) {
                add("walk",
                    {.id = "play." + verb.toLower() + ways[way],
                     .text = verb + ' ' + ways[way],
                     .tooltip = walks ? "Turn that way, and step if nothing is in the way." : "Turn on the spot.",
                     .shortcuts = {held + letters[way], held + arrows[way]},
                     .menu = "Play/Move"},
                    [this, move = PlayMove{kind, allFacings[way]}] { session_.play(move); });
            }
        }
    }

    void addDeeds() {
        const auto doing = [this](PlayMove::Kind kind) { return [this, kind] { session_.play({kind}); }; };
        add("deeds",
            {"play.use",
             "Use",
             "Work the switch, socket or key door in front; or else pick up, or take the stairs.",
             "",
             {"E", "Return"}},
            [this] { session_.play(moveForUse(*session_.playtest())); });
        add("deeds", {"play.pickUp", "Pick Up", "Take what lies underfoot.", "", {"F"}}, doing(PlayMove::Kind::PickUp));
        add("deeds", {"play.drop", "Drop", "Put a heavy item on the hold plate underfoot.", "", {"Q"}},
            [this] { session_.play({.kind = PlayMove::Kind::Drop, .item = session_.itemToDrop()}); });
        add("deeds", {"play.choose", "Choose What to Drop", "Go on to the next heavy item carried.", "", {"C"}},
            [this] { session_.chooseNextItem(); });
        add("deeds", {"play.stairs", "Take Stairs", "Go down or up the stairs underfoot.", "", {"T"}},
            doing(PlayMove::Kind::Stairs));
        add("deeds", {"play.lure", "Lure Monsters", "Start or stop nearby monsters following the party.", "", {"L"}},
            doing(PlayMove::Kind::Lure));
        add("back",
            {.id = "play.takeBack",
             .text = "Take Back a Move",
             .tooltip = "Undo the party's last move.",
             .shortcuts = {"Z", "Backspace"},
             .enabled = [this] { return session_.canTakeBack(); }},
            [this] { session_.takeBack(); });
    }

    void addRouteCommands() {
        const auto addRoute = [this](RouteKind kind, const QString& shortText, ActionSpec spec) {
            const QString id = spec.id;
            spec.enabled = [this, kind] { return session_.route(kind) != nullptr; };
            add("routes", std::move(spec), [this, kind] { session_.watch(kind); });
            workbench_.actions().find(id)->setIconText(shortText);
        };
        addRoute(RouteKind::Winning, "Winning Route",
                 {"play.watchWin", "Watch the Winning Route", "Restart, and see the checker win.", "play-win", {"1"}});
        addRoute(RouteKind::Fatal, "Fatal Route",
                 {"play.watchLoss",
                  "Watch the Fatal Route",
                  "Restart, and see the party get stranded. Only a losable dungeon has one.",
                  "play-loss",
                  {"2"}});
        add("routes",
            {.id = "play.skip",
             .text = "Skip Ahead",
             .tooltip = "Jump to the next step of the route being watched.",
             .shortcuts = {"N"},
             .enabled = [this] { return isWatching(); }},
            [this] { session_.replay().skipAhead(); });
    }

    void addFileCommands() {
        add("files", {"play.save", "Save Game…", "Write the game so far to a file.", "save"}, [this] {
            useFile(workbench_.dialogs().fileToSave(tr("Save Game"), suggestedFile(), savedGameFilter),
                    &PlaySession::save, tr("The game was not saved"));
        });
        add("files", {"play.load", "Load Game…", "Go on with a game that was saved in this dungeon.", "file-open"},
            [this] {
                const QString folder = QFileInfo(suggestedFile()).path();
                useFile(workbench_.dialogs().fileToOpen(tr("Load Game"), folder, savedGameFilter), &PlaySession::load,
                        tr("The game was not loaded"));
            });
    }

    QString suggestedFile() const {
        const QString& project = workbench_.service<FileKeeper>()->path();
        if (!lastFile_.isEmpty()) {
            return lastFile_;
        }
        const QFileInfo file(project.isEmpty() ? QDir::home().filePath("playtest") : project);
        return file.dir().filePath(file.completeBaseName() + ".warren-game");
    }

    void useFile(const QString& path, std::expected<void, QString> (PlaySession::*use)(const QString&),
                 const QString& failure) {
        // Generation goes on behind a dialog, and may have ended the game.
        if (path.isEmpty() || session_.playtest() == nullptr) {
            return;
        }
        if (const auto done = (session_.*use)(path)) {
            lastFile_ = path;
        } else {
            workbench_.dialogs().tell(failure, done.error());
        }
    }

    Workbench& workbench_;
    PlaySession& session_;
    QString cameFrom_ = pages::map;
    QString lastFile_;
};

QWidget* makePlayToolbar(const ActionRegistry& actions) {
    return makeButtonRow(
        actions, {"play.restart", "play.fog", "play.art", "play.watchWin", "play.watchLoss", "play.save", "play.load"});
}

} // namespace

void installPlaytest(Workbench& workbench) {
    auto& session = *new PlaySession(*workbench.service<GenerationController>(), &workbench);
    new PlayCommands(workbench, session);
    workbench.addPage({.id = pages::play,
                       .title = QObject::tr("Play"),
                       .icon = "play",
                       .canvas = new PlayCanvas(session, *workbench.service<ArtSession>()),
                       .toolbarExtra = makePlayToolbar(workbench.actions())});
}

} // namespace warren
