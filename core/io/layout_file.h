#pragma once

#include "core/reach/reach.h"

#include <nlohmann/json_fwd.hpp>

namespace warren {

/// The layout file that docs/file-formats.md describes.
std::string writeLayout(const Dungeon& dungeon, const std::optional<Reach>& reach);
/// The same with rooms and doors alone, and gates as the designer set them.
std::string writeLayout(const Layout& layout);
/// The whole file before it is made text, for an exporter to add to.
nlohmann::ordered_json layoutDocument(const Dungeon& dungeon, const std::optional<Reach>& reach);

} // namespace warren
