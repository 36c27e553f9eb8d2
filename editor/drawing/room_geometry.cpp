#include "editor/drawing/room_geometry.h"

#include "editor/drawing/viewport.h"

namespace warren {
namespace {

template <class Holds>
std::vector<QRectF> areasWhere(Size size, Holds holds) {
    Grid<std::uint8_t> marked(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            marked[{x, y}] = holds(Point{x, y}) ? 1 : 0;
        }
    }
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
    const auto isEdge = [&](Point p) { return holds(tiles.at(p), tiles.at(p + stepTowards(edge))); };
    for (const Point first : Box{0, 0, tiles.width(), tiles.height()}.points()) {
        if (isEdge(first) && !isEdge(first - along)) {
            int length = 1;
            while (isEdge(first + along * length)) {
                ++length;
            }
            const QSizeF size(length, depth);
            strips.emplace_back(QPointF(first.x, first.y), isHorizontalWall(edge) ? size : size.transposed());
        }
    }
}

} // namespace

std::vector<Box> boxesCovering(Grid<std::uint8_t> marked) {
    const auto isWhole = [&](Box row) {
        return std::ranges::all_of(row.points(), [&](Point p) { return marked.at(p) != 0; });
    };
    std::vector<Box> boxes;
    for (const Point first : marked.box().points()) {
        if (marked[first] == 0) {
            continue;
        }
        Box box = Box::at(first);
        while (marked.at({box.right + 1, box.top}) != 0) {
            ++box.right;
        }
        while (isWhole({box.left, box.bottom + 1, box.right, box.bottom + 1})) {
            ++box.bottom;
        }
        for (const Point covered : box.points()) {
            marked[covered] = 0;
        }
        boxes.push_back(box);
    }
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
