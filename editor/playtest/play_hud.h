#pragma once

#include "editor/playtest/play_session.h"

class QPainter;

namespace warren {

/// Over any view of a game, in pixels: where the party is, its inventory, the message, the keys and the ending.
void paintHud(QPainter& painter, const QRect& area, const PlaySession& session);

} // namespace warren
