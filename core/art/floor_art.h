#pragma once

#include "core/art/art_kit.h"
#include "core/layout/layout.h"

namespace warren {

struct TileLayer {
    /// Unique on its floor. The theme's are "floor", "shadows" and "walls"; the rest are the designer's own text.
    std::string name;
    double opacity = 1;
    /// Drawn over fixtures and the party. Such layers come last.
    bool isAbove = false;
    Grid<ArtTile> tiles;

    friend bool operator==(const TileLayer&, const TileLayer&) = default;
};

/// A floor as tiles. Cell (0, 0) of each grid is the map tile `bounds.topLeft()`.
struct FloorArt {
    Box bounds;
    /// Used doors are cut open, as floor, and unused ones are wall. Collision follows this, never the art.
    Grid<Tile> kinds;
    /// From the bottom up. The theme's three are always there, even when empty.
    std::vector<TileLayer> layers;

    friend bool operator==(const FloorArt&, const FloorArt&) = default;
};

inline constexpr std::size_t themeLayerCount = 3;

/// What every exporter draws. It does not depend on the order of the rooms. Its size follows the floor's bounding box.
FloorArt floorArt(const ArtKit& kit, const Catalogue& catalogue, const FloorLayout& floor);

/// One template on its own, as drawn, with no door cut.
FloorArt templateArt(const ArtKit& kit, const RoomTemplate& drawn, const std::optional<ThemeId>& theme);

/// That of the room's set, or else that of its floor.
std::optional<ThemeId> themeOf(const Project& project, const FloorLayout& floor, const PlacedRoom& room);

} // namespace warren
