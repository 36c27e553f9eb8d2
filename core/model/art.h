#pragma once

#include "core/geometry/transform.h"
#include "core/model/socket.h"

namespace warren {

using TilesetId = Id<struct TilesetTag>;
using ThemeId = Id<struct ThemeTag>;

/// An image cut into tiles. All sizes are in its pixels.
struct Tileset {
    TilesetId id;
    /// Relative to the project in its file. `loadProject` makes it absolute, and `saveProject` relative again.
    std::string image;
    int tileWidth = 16;
    int tileHeight = 16;
    int margin = 0;
    int spacing = 0;
    /// Pixels of this colour are transparent.
    std::optional<Colour> colourKey;
    /// The size of a map cell, where that is not the size of a tile. Tiles then hang from a cell's bottom-left corner.
    std::optional<int> gridWidth;
    std::optional<int> gridHeight;
    /// Moves every tile when it is drawn.
    Point offset;
    UnknownKeys unknown;

    Size grid() const { return {gridWidth.value_or(tileWidth), gridHeight.value_or(tileHeight)}; }

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// One cell of an art layer. It is empty when it names no tileset.
struct ArtCell {
    TilesetId tileset;
    /// Column and row, so that art survives a sheet growing wider.
    Point tile;
    Transform transform = Transform::Identity;

    bool empty() const { return tileset.empty(); }

    friend bool operator==(const ArtCell&, const ArtCell&) = default;
};

/// `Over` lies on the theme's tiles, `Replace` takes their place, and `Above` is drawn over fixtures and the party.
enum class ArtRole : std::uint8_t { Over, Replace, Above };

struct ArtLayer {
    /// On a floor, the layers of all rooms that have one name, role and opacity become one.
    std::string name;
    ArtRole role = ArtRole::Over;
    double opacity = 1;
    /// Lies on the template's tiles, corner on corner. Cells beyond those are ignored.
    Grid<ArtCell> cells;
    UnknownKeys unknown;

    friend bool operator==(const ArtLayer&, const ArtLayer&) = default;
};

/// What a theme has tiles for. From `Door` on they are sprites, which are no part of the tile layers.
enum class Motif : std::uint8_t {
    Floor,
    Wall,
    Pit,
    Shadow,
    Doorway,
    Door,
    OpenDoor,
    KeyDoor,
    ShutDoor,
    SecretDoor,
    StairsUp,
    StairsDown,
    Goal,
    Party,
    Monster,
    Flyer,
    Key,
    Item,
    HeavyItem,
    Loot,
    LootTaken,
    Trap,
    TrapSprung,
    Plate,
    PlatePressed,
    HoldPlate,
    HoldPlatePressed,
    ItemSocket,
    ItemSocketFilled,
    Lever,
    LeverOn,
    Valve,
    ValveOn,
    Console,
    ConsoleOn,
    HiddenSwitch,
    HiddenSwitchOn
};

enum class Neighbour : std::uint8_t { North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest };

/// A set of neighbours, with one bit for each in the order of `Neighbour`.
enum class Sides : std::uint8_t {};

/// A tile for one situation. Several for the same situation are variants.
struct ThemeTile {
    Motif motif = Motif::Floor;
    /// Where a wall or a pit ends, where the walls that cast a shadow stand, or the ways through a door.
    Sides sides{};
    TilesetId tileset;
    Point tile;
    Transform transform = Transform::Identity;
    /// How often it is chosen, relative to the other variants.
    int weight = 1;
    UnknownKeys unknown;

    friend bool operator==(const ThemeTile&, const ThemeTile&) = default;
};

/// Which tiles draw a room where it has no art. A situation without a tile takes the nearest one of its motif.
struct ArtTheme {
    ThemeId id;
    /// The built-in theme that gives the motifs which this one lacks. None is the default theme.
    std::optional<ThemeId> base;
    /// Walls also end towards the empty space outside rooms, and not only towards floors and pits.
    bool outerEdges = false;
    bool shadows = true;
    std::vector<ThemeTile> tiles;
    UnknownKeys unknown;

    friend bool operator==(const ArtTheme&, const ArtTheme&) = default;
};

} // namespace warren
