#pragma once

#include "core/layout/control.h"
#include "core/play/dungeon.h"

/// A dungeon as four-sided scenes joined by hotspots. Plain values that refer to each other, and to the dungeon, by
/// index.
namespace warren {

/// Front is always north, so a side of a scene is a `Facing`.
constexpr std::string_view nameOfSide(Facing side) {
    return std::array<std::string_view, 4>{"front", "right", "back", "left"}.at(static_cast<std::size_t>(side));
}

enum class HotspotKind : std::uint8_t {
    /// To another viewpoint in the same room.
    Walk,
    /// Through a door, and through any corridor behind it that has no scene. A key door is also unlocked here.
    Door,
    Stairs,
    /// An item, loot, a plate, a socket or a switch.
    Fixture,
    /// In sight, with nothing to do: a trap, where a monster starts, or the back of a one-way door.
    Look
};

struct Hotspot {
    HotspotKind kind = HotspotKind::Walk;
    /// The side whose picture has it.
    Facing side = Facing::North;
    /// What it stands for: a door's tiles, a wall, or a floor tile. Where there is nowhere else to stand, that is the
    /// viewpoint's own tile, underfoot.
    Box tiles;
    /// Set for a door or a wall: the face that is seen, as the way from it to the floor in front of it.
    std::optional<Facing> face;
    /// Where the party stands to use it.
    Point stand;

    /// The scene that it leads to, or `none`, and the side that is shown on arriving.
    std::uint32_t target = none;
    Facing arrival = Facing::North;
    /// For a door: the steps from `stand` to the first tile of the room beyond.
    std::vector<Facing> passage;

    /// Into the floor's doors, or `none`.
    std::uint32_t door = none;
    /// The gate that must be open for it to lead on, or `none`. Most are plain, and never shut.
    std::uint32_t gate = none;
    /// Into the dungeon's fixtures, or `none`.
    std::uint32_t fixture = none;
    /// Once plates that cannot be walked round: on the way to `stand`, and on from there when it leads on.
    std::vector<std::uint32_t> platesBefore;
    std::vector<std::uint32_t> platesBeyond;

    friend bool operator==(const Hotspot&, const Hotspot&) = default;
};

struct Scene {
    std::uint32_t floor = 0;
    /// Into that floor's rooms.
    std::uint32_t room = 0;
    Point viewpoint;
    /// Arriving here finishes the game, so its hotspots are never used.
    bool isGoal = false;
    /// Each door, fixture and stair of the room is in one of the room's scenes. A hidden switch is in a scene that
    /// stands near enough to find it by facing that side.
    std::vector<Hotspot> hotspots;

    std::uint32_t location = 0;
    /// From 1 up within its location, with no gaps.
    int number = 0;
    /// Lower-case letters and underscores, then the number: "great_hall12".
    std::string name;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// A folder of scenes: a floor, or a part of a large one.
struct Location {
    /// Lower-case letters and underscores, and no other location's.
    std::string name;
    std::uint32_t floor = 0;
    /// In the order of their numbers.
    std::vector<std::uint32_t> scenes;

    friend bool operator==(const Location&, const Location&) = default;
};

struct Scenes {
    /// Floor by floor, and within a floor room by room.
    std::vector<Scene> scenes;
    std::vector<Location> locations;
    /// Where the game begins. In a dungeon with no start room it is the first scene, and `none` if there is no scene.
    std::uint32_t start = none;
    /// The side that is shown first: towards the nearest way out of the start room that is no secret.
    Facing opening = Facing::North;
    /// The window that the numbers were chosen for.
    int preload = 0;

    /// Whether the second scene is already loaded while the party is in the first.
    bool preloads(std::uint32_t from, std::uint32_t to) const {
        const int gap = scenes[from].number - scenes[to].number;
        return scenes[from].location == scenes[to].location && gap <= preload && -gap <= preload;
    }

    friend bool operator==(const Scenes&, const Scenes&) = default;
};

/// As the designer wrote it, or "corridor".
std::string_view roomNameOf(const Dungeon& dungeon, const Scene& scene);

/// Follows the project's scene settings. The dungeon need not be playable. Cancelling gives no scenes.
Scenes scenesOf(const Dungeon& dungeon, const Control& control = {});

} // namespace warren
