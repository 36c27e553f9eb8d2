#include "core/sweep/sweep_wording.h"

#include <fmt/format.h>

namespace warren {

std::string_view labelOf(SeedResult result) {
    constexpr auto labels = wordList("Safe", "Losable", "Unwinnable", "Unknown", "No verdict", "Failed");
    return labels[static_cast<std::size_t>(result)];
}

std::string_view labelOf(Measure measure) {
    constexpr auto labels = wordList("Route length", "Backtracking", "Dead ends", "Size", "Compactness");
    return labels[static_cast<std::size_t>(measure)];
}

std::string_view labelOf(Stocked stocked) {
    constexpr auto labels = wordList("Item socket", "Plate", "Hidden switch", "Flyers", "Key doors", "Secret doors",
                                     "Monsters", "Loot", "Traps");
    return labels[static_cast<std::size_t>(stocked)];
}

std::string_view unitOf(Measure measure) {
    constexpr auto units = wordList("tiles", "tiles", "rooms", "tiles", "%");
    return units[static_cast<std::size_t>(measure)];
}

std::string_view definitionOf(Measure measure) {
    constexpr auto definitions = wordList(
        "Tiles walked on the winning route, from the start by way of keys and switches to the goal.",
        "The part of the route that lies in rooms which the party had already been in and left.",
        "Rooms with one door, other than the start and the goal.", "Width times height of the box around the floor.",
        "The share of that box which rooms and corridors cover.");
    return definitions[static_cast<std::size_t>(measure)];
}

std::string groupedDigits(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", groupedDigits(number / 1000), number % 1000);
}

std::string rangeText(ValueRange values, std::string_view dash) {
    return values.from == values.to ? groupedDigits(values.from)
                                    : fmt::format("{}{}{}", groupedDigits(values.from), dash, groupedDigits(values.to));
}

std::string percentText(double share) {
    if (share > 0 && share < 0.001) {
        return "<0.1%";
    }
    return share > 0.999 && share < 1 ? ">99.9%" : fmt::format("{:.1f}%", 100 * share);
}

std::string amountText(Stocked stocked, double amount) {
    return isRate(stocked) ? percentText(amount) : fmt::format("{:.2f}", amount);
}

} // namespace warren
