#include "core/diagnose/parted_doors.h"

#include "core/problems/wording.h"

#include <utility>

namespace warren {
namespace {

Point firstTileBehind(const Grid<Tile>& tiles, Point door, Facing facing) {
    while (tiles.at(door) == Tile::Wall) {
        door = door - stepTowards(facing);
    }
    return door;
}

/// The tiles of the doors that cannot be walked to from the first.
std::vector<Point> doorsCutOff(const Grid<Tile>& tiles, const std::vector<DoorRun>& doors) {
    Grid<std::uint8_t> reached(tiles.size());
    for (const Point tile : doors.front().doorAt(0).points()) {
        floodFrom(firstTileBehind(tiles, tile, doors.front().facing), [&](Point next) {
            return (tiles.at(next) == Tile::Floor || tiles.at(next) == Tile::Pit) &&
                   std::exchange(reached[next], 1) == 0;
        });
    }
    std::vector<Point> cutOff;
    for (const DoorRun& run : doors) {
        const auto leadsIn = [&](Point tile) { return reached.at(firstTileBehind(tiles, tile, run.facing)) != 0; };
        for (int position = 0; position < run.positionCount(); ++position) {
            if (const std::vector<Point> door = run.doorAt(position).points(); std::ranges::none_of(door, leadsIn)) {
                cutOff.insert(cutOff.end(), door.begin(), door.end());
            }
        }
    }
    return cutOff;
}

} // namespace

Problems partedDoorWarnings(const Catalogue& catalogue) {
    Problems warnings;
    for (std::size_t index = 0; index < catalogue.shapes.size(); ++index) {
        const RoomTemplate& drawn = *catalogue.project.templates[index];
        const Shape& shape = catalogue.shapes[index];
        if (shape.doors.empty() || shape.isBareDoorway) {
            continue;
        }
        if (const std::vector<Point> cutOff = doorsCutOff(drawn.tiles, shape.doors); !cutOff.empty()) {
            const Point first = shape.doors.front().tiles.topLeft();
            warnings.push_back(
                {"doors_parted",
                 Severity::Warning,
                 fmt::format("Template {} has walls that part its door at ({}, {}) from that at ({}, {}), "
                             "so some seeds may be unwinnable.",
                             drawn.id, cutOff[0].x, cutOff[0].y, first.x, first.y),
                 {Subject::of(drawn.id)},
                 {{drawn.id, cutOff}}});
        }
    }
    return warnings;
}

} // namespace warren
