#pragma once

#include "core/geometry/transform.h"
#include "core/model/art.h"
#include "core/model/fields.h"
#include "core/model/ids.h"
#include "core/model/template_source.h"

#include <optional>
#include <vector>

namespace warren {

enum class Tile : std::uint8_t { Nothing, Wall, Floor, Pit };

enum class DoorRole : std::uint8_t { Any, Entrance, Exit };

/// Simple doors on the horizontal or the vertical walls, as the template is drawn.
struct WallDoors {
    bool enabled = true;
    int length = 1;
    /// Tiles kept free at the left or top end, the corner included.
    int marginStart = 1;
    /// Tiles kept free at the right or bottom end, the corner included.
    int marginEnd = 1;
    UnknownKeys unknown;

    friend bool operator==(const WallDoors&, const WallDoors&) = default;
};

/// A door may lie anywhere on the outline, away from the corners.
struct SimpleDoors {
    int length = 1;
    int margin = 1;
    std::optional<SocketId> socket;
    /// When set, these replace `length` and `margin` on their walls.
    std::optional<WallDoors> horizontal;
    std::optional<WallDoors> vertical;

    WallDoors onWallFacing(Facing facing) const {
        return (isHorizontalWall(facing) ? horizontal : vertical).value_or(WallDoors{true, length, margin, margin});
    }

    friend bool operator==(const SimpleDoors&, const SimpleDoors&) = default;
};

/// A manual door, which fills its line, or a hybrid line, along which a door of `length` slides.
struct DoorLine {
    Point from;
    Point to;
    /// Read in hybrid mode only; 1 in manual mode.
    int length = 1;
    std::optional<SocketId> socket;
    DoorRole role = DoorRole::Any;
    UnknownKeys unknown;

    Box tiles() const { return Box::spanning(from, to); }
    int tileCount() const { return std::max(tiles().width(), tiles().height()); }

    friend bool operator==(const DoorLine&, const DoorLine&) = default;
};

enum class DoorMode : std::uint8_t { Simple, Manual, Hybrid };

struct Doors {
    DoorMode mode = DoorMode::Simple;
    /// Left at its default outside simple mode.
    SimpleDoors simple;
    /// Empty in simple mode.
    std::vector<DoorLine> lines;
    UnknownKeys unknown;

    int lengthOn(const DoorLine& line) const { return mode == DoorMode::Hybrid ? line.length : line.tileCount(); }

    friend bool operator==(const Doors&, const Doors&) = default;
};

struct RoomTemplate {
    TemplateId id;
    Grid<Tile> tiles;
    std::vector<Transform> transforms{Transform::Identity};
    /// How often it is drawn, relative to the others in its set. Above 0.
    double weight = 1;
    Doors doors;
    /// Floor tiles and walls that fixtures take before any other.
    std::vector<Point> spots;
    /// Tiles that take no fixture unless it is pinned there.
    std::vector<Point> keepClear;
    Fields fields;
    /// From the bottom up.
    std::vector<ArtLayer> art;
    std::optional<TemplateSource> source;
    UnknownKeys unknown;

    friend bool operator==(const RoomTemplate&, const RoomTemplate&) = default;
};

struct TemplateSet {
    SetId id;
    std::vector<TemplateId> templates;
    /// For its rooms and corridors, in place of their floor's.
    std::optional<ThemeId> theme;
    UnknownKeys unknown;

    friend bool operator==(const TemplateSet&, const TemplateSet&) = default;
};

} // namespace warren
