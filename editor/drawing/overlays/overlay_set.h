#pragma once

#include "core/model/keywords.h"

#include <set>

namespace warren {

enum class Overlay : std::uint8_t {
    Fixtures,
    Locks,
    Wires,
    Hidden,
    Unreachable,
    Badges,
    Order,
    RouteLine,
    Legend,
    Viewpoints
};
template <>
inline constexpr auto keywords<Overlay> =
    wordList("fixtures", "locks", "wires", "hidden", "unreachable", "badges", "order", "route", "legend", "scenes");

using OverlaySet = std::set<Overlay>;

/// All but those that cover much of the map.
inline OverlaySet usualOverlays() {
    using enum Overlay;
    return {Fixtures, Locks, Wires, Hidden, Unreachable, Badges, Legend};
}

/// The overlays that these keywords name. "usual" and "all" name several, and any other word none.
inline OverlaySet overlaysNamed(const std::vector<std::string>& words) {
    OverlaySet named = std::ranges::contains(words, "usual") ? usualOverlays() : OverlaySet();
    for (std::size_t index = 0; index < keywords<Overlay>.size(); ++index) {
        if (std::ranges::contains(words, keywords<Overlay>[index]) || std::ranges::contains(words, "all")) {
            named.insert(static_cast<Overlay>(index));
        }
    }
    return named;
}

} // namespace warren
