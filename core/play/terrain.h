#pragma once

#include "core/model/room_template.h"

namespace warren {

/// An index that refers to nothing.
inline constexpr std::uint32_t none = UINT32_MAX;

/// A place for a fixture.
struct Site {
    Point at;
    /// Set for a wall: from it to the floor tile in front of it.
    std::optional<Facing> facing;

    /// Where the party stands to use it.
    Point stand() const { return facing ? at + stepTowards(*facing) : at; }

    friend bool operator==(const Site&, const Site&) = default;
};

/// The walkable parts of one room, in its template's coordinates. Pits and inner walls make more than one.
class Terrain {
public:
    struct Part {
        std::vector<Site> floor;
        std::vector<Site> walls;
    };

    /// Each of the floor tiles in `apart` is a part of its own. A room with no floor has one empty part.
    explicit Terrain(const Grid<Tile>& tiles, const std::vector<Point>& apart = {});

    const std::vector<Part>& parts() const { return parts_; }
    /// `none` off the floor.
    std::uint32_t partAt(Point tile) const { return partOf_.contains(tile) ? partOf_[tile] : none; }
    bool hasFloor() const { return !parts_.front().floor.empty(); }

private:
    Grid<std::uint32_t> partOf_;
    std::vector<Part> parts_;
};

} // namespace warren
