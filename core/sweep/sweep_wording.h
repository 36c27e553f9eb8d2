#pragma once

#include "core/sweep/histogram.h"
#include "core/sweep/measures.h"

/// The words that the table, the contact sheet and the gallery share.
namespace warren {

std::string_view labelOf(SeedResult result);
std::string_view labelOf(Measure measure);
std::string_view labelOf(Stocked stocked);
/// "tiles", "rooms" or "%".
std::string_view unitOf(Measure measure);
/// One sentence.
std::string_view definitionOf(Measure measure);

/// "12,345".
std::string groupedDigits(std::uint64_t number);
/// "7" or "200-219".
std::string rangeText(ValueRange values, std::string_view dash = "-");
/// "12.5%". Neither a few nor nearly all round to none or all.
std::string percentText(double share);
/// A rate as a percentage, and a count as it is.
std::string amountText(Stocked stocked, double amount);

} // namespace warren
