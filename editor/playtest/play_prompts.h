#pragma once

#include "editor/playtest/play_session.h"

/// What the player is shown in words, whichever view draws them.
namespace warren {

struct KeyHint {
    QString key;
    QString text;
    /// It would do something here and now.
    bool isLit = false;
};

/// A card that ends a game.
struct Ending {
    QString heading;
    QString detail;
    bool isWin = false;
};

/// These need a game.
std::vector<KeyHint> keyHints(const PlaySession& session);
/// "hall · cellar, floor 2 of 3 · 41 steps".
QString whereabouts(const PlaySession& session);
/// The step of a route that is playing, or that the project has changed. Mostly empty.
QString playBanner(const PlaySession& session);
std::optional<Ending> endingOf(const PlaySession& session);

/// What the Use key does: the thing in front, or failing that what lies underfoot, or the stairs.
PlayMove moveForUse(const Playtest& playtest);

} // namespace warren
