#pragma once

#include "core/playtest/playtest.h"
#include "core/scenes/scenes.h"

/// Plays hotspots as moves of the tile game, which alone decides what is allowed.
namespace warren {

struct Click {
    std::uint32_t scene = 0;
    /// Into that scene's hotspots.
    std::uint32_t hotspot = 0;
    /// What is done there. With none, the party goes where the hotspot leads, or only walks up to look.
    std::optional<Action> action;

    friend bool operator==(const Click&, const Click&) = default;
};

struct ClickResult : MoveResult {
    /// The tiles walked from the viewpoint on. Getting to that is no walk, since the player already looks from there.
    int steps = 0;
};

/// The scene that the party is in, wherever it stands: the viewpoint that is the shortest walk away.
std::uint32_t sceneOfParty(const Playtest& playtest, const Scenes& scenes);

/// False for what has been taken, a once plate that is down and a hidden switch that has not been found. A secret door
/// is offered, though it should not be marked while `Playtest::isDisguised`.
bool isOffered(const Playtest& playtest, const Hotspot& hotspot);

/// What a plain click does now: it unlocks a shut key door, and on a hold plate lifts what lies there or else drops
/// `heldItem`. With `none`, that is the first heavy item carried.
Click clickOn(const Playtest& playtest, const Scenes& scenes, std::uint32_t scene, std::uint32_t hotspot,
              std::uint32_t heldItem = none);

/// Walks there, acts, and ends on a viewpoint: the target's, facing `arrival`, or else the same one, facing `side`.
/// The result holds all that the player is told on the way. The party must be in the click's scene.
ClickResult play(Playtest& playtest, const Scenes& scenes, const Click& click);

/// Faces that way from the viewpoint of the party's scene, which finds a hidden switch on that side.
ClickResult turn(Playtest& playtest, const Scenes& scenes, Facing facing);

} // namespace warren
