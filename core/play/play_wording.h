#pragma once

#include "core/play/rules.h"
#include "core/problems/problem.h"

namespace warren {

/// "once plate", "hidden lever", "socket for 'fuse'", "item 'red_key'".
std::string nameOf(const Fixture& fixture);
/// What it does and why it is there, in whole sentences.
std::string whyItIsThere(const Dungeon& dungeon, const PlacedFixture& fixture);
/// What the party does, to follow "can": "unlock 'gate' with 'red_key'".
std::string phraseOf(const Dungeon& dungeon, Action action);

Subject subjectOfGate(const Dungeon& dungeon, std::uint32_t gate);
/// Its room, or for a corridor its connection.
Subject subjectOfRegion(const Dungeon& dungeon, std::uint32_t region);

} // namespace warren
