#pragma once

#include "core/scenes/scene_play.h"
#include "editor/generation/generation_controller.h"
#include "editor/playtest/route_replay.h"

#include <deque>
#include <expected>
#include <functional>

namespace warren {

enum class RouteKind : std::uint8_t { Winning, Fatal };

/// A game in the generated dungeon. It knows no view, so every view of play shares the workbench's one.
class PlaySession : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        /// See `whyNotPlayable`.
        NoGame,
        Playing,
        Watching,
        Won,
        /// The fatal route has been played to its end.
        Stranded
    };

    using Moves = std::function<ClickResult(Playtest&)>;

    PlaySession(GenerationController& controller, QObject* parent);

    /// A view says when it shows and hides. While none shows, edits cost nothing here and no route plays.
    void addViewer();
    void removeViewer();

    Phase phase() const;
    /// Null when there is no game. It lasts until the next `began`.
    const Playtest* playtest() const { return playtest_ ? &*playtest_ : nullptr; }
    /// What is being played. There must be a game.
    const Generated& generated() const { return *played_; }
    QString whyNotPlayable() const;
    /// An edit never takes a game away once the party has moved. This says that `restart` would play something else.
    bool isOutOfDate() const { return isOutOfDate_; }
    /// Whether `restart` has the project as it is now to play.
    bool isLatestPlayable() const;

    /// The last thing that the player was told.
    const MoveResult& message() const { return message_; }
    /// Tiles walked, in any view. Stairs count as one.
    int steps() const { return steps_; }
    bool hasFog() const { return hasFog_; }
    void setFog(bool hasFog);

    /// Takes over from a route that is playing.
    void play(PlayMove move);
    /// Any number of moves, which are taken back together.
    void play(const Moves& moves);
    /// Turns a party that has not yet moved. That is no move, and nothing is signalled.
    void faceAtStart(Facing facing);
    /// The heavy item that a drop puts down, or `none` if the party has none.
    std::uint32_t itemToDrop() const;
    void chooseNextItem();
    bool canTakeBack() const { return !history_.empty(); }
    void takeBack();
    void restart();

    /// Null when the dungeon that `watch` would play has no such route.
    const Route* route(RouteKind kind) const;
    /// Restarts, and plays the checker's route.
    void watch(RouteKind kind);
    void stopWatching();
    RouteKind watched() const { return watched_; }
    RouteReplay& replay() { return replay_; }
    const RouteReplay& replay() const { return replay_; }

    std::expected<void, QString> save(const QString& path);
    /// A refusal leaves the game as it was.
    std::expected<void, QString> load(const QString& path);

signals:
    /// Another game, or none: views jump to it. `changed` follows.
    void began();
    void changed();

private:
    struct Moment {
        Game game;
        int steps = 0;
    };

    void followController();
    void begin(std::shared_ptr<const Generated> generated, std::optional<Playtest> playtest, const QString& greeting,
               bool isUntouched = true);
    const std::shared_ptr<const Generated>& nextToPlay() const;
    void apply(const Moves& moves);
    void finishRoute(bool isWhole);
    void tell(const QString& text, bool isGood = true);

    GenerationController& controller_;
    std::shared_ptr<const Generated> played_;
    std::optional<Playtest> playtest_;
    std::deque<Moment> history_;
    RouteReplay replay_;
    RouteKind watched_ = RouteKind::Winning;
    MoveResult message_;
    std::uint32_t chosenItem_ = 0;
    int viewers_ = 0;
    int steps_ = 0;
    bool isUntouched_ = true;
    bool isOutOfDate_ = false;
    bool isStranded_ = false;
    bool hasFog_ = false;
};

} // namespace warren
