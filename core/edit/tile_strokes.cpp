#include "core/edit/tile_strokes.h"

#include "core/geometry/grid.h"

#include <cstdlib>
#include <utility>

namespace warren {

std::vector<Point> lineTiles(Point from, Point to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Point> tiles{from};
    for (Point here = from; here != to;) {
        const std::int64_t doneAcross = std::abs(here.x - from.x);
        const std::int64_t doneDown = std::abs(here.y - from.y);
        if ((2 * doneAcross + 1) * down < (2 * doneDown + 1) * across) {
            here.x += to.x > from.x ? 1 : -1;
        } else {
            here.y += to.y > from.y ? 1 : -1;
        }
        tiles.push_back(here);
    }
    return tiles;
}

std::vector<Point> pathTiles(std::span<const Point> points) {
    std::vector<Point> tiles;
    for (const Point point : points) {
        const std::vector<Point> line = lineTiles(tiles.empty() ? point : tiles.back(), point);
        tiles.insert(tiles.end(), line.begin() + (tiles.empty() ? 0 : 1), line.end());
    }
    return tiles;
}

std::vector<Point> polygonTiles(std::span<const Point> corners) {
    if (corners.empty()) {
        return {};
    }
    std::vector<Point> closed(corners.begin(), corners.end());
    closed.push_back(corners.front());
    const Box frame = boundsOf(corners).grown(1);
    enum class Mark : std::uint8_t { Beyond, Inside, Edge, Outside };
    Grid<Mark> marks(frame.size(), Mark::Inside);
    for (const Point tile : pathTiles(closed)) {
        marks[tile - frame.topLeft()] = Mark::Edge;
    }
    floodFrom({0, 0}, [&](Point tile) {
        return marks.at(tile) == Mark::Inside && std::exchange(marks[tile], Mark::Outside) == Mark::Inside;
    });
    std::vector<Point> tiles = frame.points();
    std::erase_if(tiles, [&](Point tile) { return marks[tile - frame.topLeft()] == Mark::Outside; });
    return tiles;
}

Point alongOneAxis(Point from, Point to) {
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Point{to.x, from.y} : Point{from.x, to.y};
}

Box brushAt(Point centre, int size) {
    return Box::of({size, size}) + centre - Point{(size - 1) / 2, (size - 1) / 2};
}

std::vector<Point> sweptByBrush(std::span<const Point> path, int size) {
    std::vector<Point> tiles;
    Box previous;
    for (const Point centre : path) {
        const Box brush = brushAt(centre, size);
        for (const Point tile : brush.points()) {
            if (!previous.contains(tile)) {
                tiles.push_back(tile);
            }
        }
        previous = brush;
    }
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    return tiles;
}

Box boundsOf(std::span<const Point> tiles) {
    Box bounds;
    for (const Point tile : tiles) {
        bounds = united(bounds, Box::at(tile));
    }
    return bounds;
}

} // namespace warren
