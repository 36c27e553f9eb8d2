#pragma once

#include "core/geometry/box.h"

#include <cstdlib>
#include <optional>

/// Lines of sight from the middle of a tile, in quarters of a tile so that they are exact.
namespace warren {

/// How many tiles ahead a thing may be and still be large enough to click.
inline constexpr int doorSight = 10;
inline constexpr int walkSight = 8;
inline constexpr int fixtureSight = 7;

inline constexpr int quarters = 4;

/// From an eye to the middle of a floor tile, or of the face of a wall or a door.
struct SightLine {
    SightLine(Point from, Box tiles, std::optional<Facing> face);

    /// Whether it is on the picture of `side`, within `range` tiles, and not seen from behind or nearly edge on.
    bool isInView(int range) const { return ahead > 0 && ahead <= range * quarters && !isEdgeOn; }
    /// At least half a tile clear of the corner where two sides meet.
    bool isWellInside() const { return ahead - sideways >= quarters / 2; }

    /// Whether `isOpen` accepts each tile between the eye and the middle half of the target. A floor target's own tile
    /// is among them. A line through a corner touches both tiles beside it.
    template <class IsOpen>
    bool passes(IsOpen isOpen) const {
        return passesTo(offset + spread, isOpen) && passesTo(offset - spread, isOpen);
    }

    Point eye;
    Point offset;
    Point spread;
    Facing side = Facing::North;
    int ahead = 0;
    int sideways = 0;
    bool isEdgeOn = false;

private:
    template <class IsOpen>
    bool passesTo(Point end, IsOpen isOpen) const {
        const Point length{std::abs(end.x), std::abs(end.y)};
        const Point stepX{end.x < 0 ? -1 : 1, 0};
        const Point stepY{0, end.y < 0 ? -1 : 1};
        Point tile = eye;
        for (Point edge{quarters / 2, quarters / 2}; edge.x < length.x || edge.y < length.y;) {
            const int lead = edge.y * length.x - edge.x * length.y;
            if (lead == 0 && !(isOpen(tile + stepX) && isOpen(tile + stepY))) {
                return false;
            }
            if (lead >= 0) {
                tile = tile + stepX;
                edge.x += quarters;
            }
            if (lead <= 0) {
                tile = tile + stepY;
                edge.y += quarters;
            }
            if (!isOpen(tile)) {
                return false;
            }
        }
        return true;
    }
};

} // namespace warren
