#include "core/scenes/sight.h"

namespace warren {

SightLine::SightLine(Point from, Box tiles, std::optional<Facing> face) : eye(from) {
    const Point outwards = face ? stepTowards(*face) : Point{};
    offset = (tiles.topLeft() + tiles.bottomRight() - eye * 2 + outwards) * (quarters / 2);
    const Point length{std::abs(offset.x), std::abs(offset.y)};
    ahead = std::max(length.x, length.y);
    sideways = std::min(length.x, length.y);
    if (length.y > length.x || (length.y == length.x && (!face || isHorizontalWall(*face)))) {
        side = offset.y > 0 ? Facing::South : Facing::North;
    } else {
        side = offset.x > 0 ? Facing::East : Facing::West;
    }
    spread = stepAlongWall(face.value_or(side));
    // Flatter than one in three, a door is a sliver.
    isEdgeOn = face && -3 * (offset.x * outwards.x + offset.y * outwards.y) < ahead;
}

} // namespace warren
