#pragma once

#include "core/model/project.h"

#include <string_view>

namespace warren {

/// The words that files use for an enum's values, in the enum's order.
template <class Enum>
inline constexpr auto keywords = nullptr;

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> wordList(Words... words) {
    return {words...};
}

template <>
inline constexpr auto keywords<Facing> = wordList("north", "east", "south", "west");
template <>
inline constexpr auto keywords<Transform> =
    wordList("identity", "rot90", "rot180", "rot270", "flip_x", "flip_y", "transpose", "antitranspose");
template <>
inline constexpr auto keywords<SocketSymbol> =
    wordList("circle", "triangle", "square", "diamond", "star", "cross", "moon", "skull");
template <>
inline constexpr auto keywords<DoorRole> = wordList("any", "entrance", "exit");
template <>
inline constexpr auto keywords<DoorMode> = wordList("simple", "manual", "hybrid");
template <>
inline constexpr auto keywords<WallsFrom> = wordList("outline", "layer", "solid_tiles");
template <>
inline constexpr auto keywords<RoomRole> = wordList("none", "start", "goal");
template <>
inline constexpr auto keywords<DoorKind> = wordList("plain", "secret", "key", "shut");
template <>
inline constexpr auto keywords<RepeatMode> = wordList("allow", "no_immediate", "none");
template <>
inline constexpr auto keywords<Spread> = wordList("balanced", "compact", "sprawling");
template <>
inline constexpr auto keywords<AttachTo> = wordList("any_room", "dead_end");
template <>
inline constexpr auto keywords<FixtureKind> =
    wordList("item", "plate", "item_socket", "switch", "trap", "monster", "loot");
template <>
inline constexpr auto keywords<PlateMode> = wordList("once", "hold");
template <>
inline constexpr auto keywords<SwitchStyle> = wordList("lever", "valve", "console");
template <>
inline constexpr auto keywords<FixtureEffect> = wordList("open", "lock", "toggle");
template <>
inline constexpr auto keywords<ArtRole> = wordList("over", "replace", "above");
template <>
inline constexpr auto keywords<Neighbour> =
    wordList("north", "east", "south", "west", "north_east", "south_east", "south_west", "north_west");
template <>
inline constexpr auto keywords<Motif> =
    wordList("floor", "wall", "pit", "shadow", "doorway", "door", "open_door", "key_door", "shut_door", "secret_door",
             "stairs_up", "stairs_down", "goal", "party", "monster", "flyer", "key", "item", "heavy_item", "loot",
             "loot_taken", "trap", "trap_sprung", "plate", "plate_pressed", "hold_plate", "hold_plate_pressed",
             "item_socket", "item_socket_filled", "lever", "lever_on", "valve", "valve_on", "console", "console_on",
             "hidden_switch", "hidden_switch_on");

template <class Enum>
constexpr std::string_view keywordOf(Enum value) {
    return keywords<Enum>[static_cast<std::size_t>(value)];
}

/// The character for each `Tile`, in the enum's order.
inline constexpr std::string_view tileCharacters = " #.~";

} // namespace warren
