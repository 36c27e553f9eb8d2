#include "core/import/room_shift.h"

#include "core/import/source_digest.h"
#include "core/shape/outline.h"

#include <algorithm>
#include <set>

namespace warren {
namespace {

/// What a map gave in a cell, as one number: its kind, and the tiles of the layers with these names.
Grid<std::uint32_t> signsOf(const RoomTemplate& room, const std::set<std::string>& layers) {
    Grid<std::uint32_t> signs(room.tiles.size());
    for (const Point at : signs.box().points()) {
        signs[at] = static_cast<std::uint32_t>(room.tiles[at]);
        for (const ArtLayer& layer : room.art) {
            if (layer.cells.contains(at) && !layer.cells[at].empty() && layers.contains(layer.name)) {
                const Point tile = layer.cells[at].tile;
                signs[at] += 4 * (1 + static_cast<std::uint32_t>(tile.x) + 1'021 * static_cast<std::uint32_t>(tile.y));
            }
        }
    }
    return signs;
}

std::set<std::string> layersInBoth(const RoomTemplate& one, const RoomTemplate& other) {
    std::set<std::string> names;
    for (const ArtLayer& layer : one.art) {
        if (std::ranges::count(other.art, layer.name, &ArtLayer::name) > 0) {
            names.insert(layer.name);
        }
    }
    return names;
}

} // namespace

Point shiftBetween(const RoomTemplate& old, const RoomTemplate& fresh) {
    const Box shifts = Box::spanning({}, fresh.tiles.box().bottomRight() - old.tiles.box().bottomRight());
    // Painting further out moves the origin. Resizing the map moves its cells instead, which only their content shows.
    const std::optional<Point> before = recordedOriginOf(old);
    const Point moved = before ? *before - recordedOriginOf(fresh).value_or(*before) : Point{};
    const Point likely{std::clamp(moved.x, shifts.left, shifts.right), std::clamp(moved.y, shifts.top, shifts.bottom)};

    const std::set<std::string> layers = layersInBoth(old, fresh);
    const Grid<std::uint32_t> was = signsOf(old, layers);
    const Grid<std::uint32_t> is = signsOf(fresh, layers);
    // The outline is left out, since it is what has moved.
    std::vector<Point> inside = was.box().points();
    std::erase_if(inside, [&](Point at) {
        return std::ranges::any_of(stepsAround, [&](Point step) { return old.tiles.at(at + step) == Tile::Nothing; });
    });
    constexpr std::size_t mostComparisons = 20'000'000;
    const std::vector<Point> tried = shifts.points();
    const std::size_t stride = 1 + inside.size() * tried.size() / mostComparisons;
    const auto rankOf = [&](Point shift) {
        int differences = 0;
        for (std::size_t index = 0; index < inside.size(); index += stride) {
            const Point at = inside[index];
            // What a shrinking room has lost tells nothing either way.
            differences += is.box().grown(-1).contains(at + shift) && is[at + shift] != was[at] ? 1 : 0;
        }
        return std::pair(differences, std::abs(shift.x - likely.x) + std::abs(shift.y - likely.y));
    };
    std::vector<std::pair<int, int>> ranks(tried.size());
    std::ranges::transform(tried, ranks.begin(), rankOf);
    return tried[static_cast<std::size_t>(std::ranges::min_element(ranks) - ranks.begin())];
}

} // namespace warren
