#pragma once

#include "core/playtest/playtest.h"

#include <expected>

namespace warren {

/// Digits that tell one dungeon's saved games from another's.
std::string signatureOf(const Dungeon& dungeon);

/// JSON. Hold plates are not saved: they follow from what stands on them.
std::string saveGame(const Playtest& playtest);
/// A game for `Playtest::resume`, or a sentence that says why the text is not one of this dungeon.
std::expected<Game, std::string> loadGame(const Playtest& playtest, std::string_view text);

} // namespace warren
