#pragma once

#include "editor/playtest/play_prompts.h"

class QPainter;

namespace warren {

/// Over any view of a game, in pixels: where the party is, its inventory, the message, the keys and the ending.
void paintHud(QPainter& painter, const QRect& area, const PlaySession& session, const std::vector<KeyHint>& hints);

/// A card round wrapped words, put in `room` as `alignment` says. Gives the card.
QRect paintWords(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text,
                 const QColor& edge);

} // namespace warren
