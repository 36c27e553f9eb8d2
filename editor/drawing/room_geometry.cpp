#include "editor/drawing/room_geometry.h"

#include "editor/drawing/viewport.h"

namespace warren {
namespace {

/// Row by row, without the list that `Box::points` would make of a huge template's tiles.
template <class Visit>
void forEachCell(Box cells, Visit visit) {
    for (int y = cells.top; y <= cells.bottom; ++y) {
        for (int x = cells.left; x <= cells.right; ++x) {
            visit(Point{x, y});
        }
    }
}

template <class Holds>
std::vector<QRectF> areasWhere(Size size, Holds holds) {
    Grid<std::uint8_t> marked(size);
    forEachCell(marked.box(), [&](Point p) { marked[p] = holds(p) ? 1 : 0; });
    std::vector<QRectF> areas;
    for (const Box box : boxesCovering(std::move(marked))) {
        areas.push_back(areaOf(box));
    }
    return areas;
}

/// A strip of `depth` inside the north or west edge of each tile for which `holds(tile, neighbour on that side)`.
template <class Holds>
void addStrips(const Grid<Tile>& tiles, Facing edge, double depth, Holds holds, std::vector<QRectF>& strips) {
    const Point along = stepAlongWall(edge);
    const Point out = stepTowards(edge);
    const auto isEdge = [&](Point p) { return holds(tiles.at(p), tiles.at(p + out)); };
    forEachCell({0, 0, tiles.width(), tiles.height()}, [&](Point first) {
        if (isEdge(first) && !isEdge(first - along)) {
            int length = 1;
            while (isEdge(first + along * length)) {
                ++length;
            }
            const QSizeF size(length, depth);
            strips.emplace_back(QPointF(first.x, first.y), isHorizontalWall(edge) ? size : size.transposed());
        }
    });
}

} // namespace

std::vector<Box> boxesCovering(Grid<std::uint8_t> marked) {
    const auto isWhole = [&](Box row) {
        while (!row.empty() && marked.at(row.topLeft()) != 0) {
            ++row.left;
        }
        return row.empty();
    };
    std::vector<Box> boxes;
    forEachCell(marked.box(), [&](Point first) {
        if (marked[first] == 0) {
            return;
        }
        Box box = Box::at(first);
        while (marked.at({box.right + 1, box.top}) != 0) {
            ++box.right;
        }
        while (isWhole({box.left, box.bottom + 1, box.right, box.bottom + 1})) {
            ++box.bottom;
        }
        forEachCell(box, [&](Point covered) { marked[covered] = 0; });
        boxes.push_back(box);
    });
    return boxes;
}

RoomGeometry::RoomGeometry(Grid<Tile> source) : tiles(std::move(source)) {
    body = areasWhere(tiles.size(), [&](Point p) { return tiles[p] != Tile::Nothing; });
    open = areasWhere(tiles.size(), [&](Point p) { return tiles[p] == Tile::Floor || tiles[p] == Tile::Pit; });
    pits = areasWhere(tiles.size(), [&](Point p) { return tiles[p] == Tile::Pit; });
    for (const Facing edge : {Facing::North, Facing::West}) {
        addStrips(
            tiles, edge, shadowDepth, [](Tile own, Tile next) { return own == Tile::Floor && next == Tile::Wall; },
            shadows);
        addStrips(
            tiles, edge, 0, [](Tile own, Tile next) { return own == Tile::Floor && next == Tile::Floor; }, joints);
        addStrips(
            tiles, edge, 0, [](Tile own, Tile next) { return (own == Tile::Nothing) != (next == Tile::Nothing); }, rim);
    }
    addStrips(
        tiles, Facing::North, 0.35, [](Tile own, Tile next) { return own == Tile::Pit && next != Tile::Pit; },
        pitFaces);
}

} // namespace warren
