#include "core/shape/outline.h"

namespace warren {
namespace {

enum class Block : std::uint8_t { Outside, Hole, Body };

/// Block (x, y) has tile (x, y) at its top-left, so a run of blocks ends one tile past its last block.
Grid<Block> blocksOf(const Grid<Tile>& tiles) {
    Grid<Block> blocks(Size{std::max(tiles.width() - 1, 0), std::max(tiles.height() - 1, 0)}, Block::Hole);
    std::vector<Point> openEdge;
    for (int y = 0; y < blocks.height(); ++y) {
        for (int x = 0; x < blocks.width(); ++x) {
            if (isBlock(tiles, {x, y})) {
                blocks[{x, y}] = Block::Body;
            } else if (!blocks.box().grown(-1).contains(Point{x, y})) {
                openEdge.push_back({x, y});
            }
        }
    }
    for (const Point start : openEdge) {
        floodFrom(start, [&](Point block) {
            return blocks.at(block) == Block::Hole && (blocks[block] = Block::Outside) == Block::Outside;
        });
    }
    return blocks;
}

void addSides(const Grid<Block>& blocks, Facing facing, std::vector<Side>& sides) {
    const Point out = stepTowards(facing);
    const Point along = stepAlongWall(facing);
    const Point toTile{std::max(out.x, 0), std::max(out.y, 0)};
    const auto isEdge = [&](Point p) { return blocks.at(p + out) == Block::Outside && blocks.at(p) != Block::Outside; };
    for (int y = 0; y < blocks.height(); ++y) {
        for (int x = 0; x < blocks.width(); ++x) {
            const Point first{x, y};
            if (isEdge(first) && !isEdge(first - along)) {
                Point end = first + along;
                while (isEdge(end)) {
                    end = end + along;
                }
                sides.push_back({facing, Box::spanning(first, end) + toTile});
            }
        }
    }
}

/// Each run of blocks in a row, stretched up and down as far as it stays inside, unless a box covers it already.
std::vector<Box> coverOf(const Grid<Block>& blocks) {
    const auto isInside = [&](int left, int right, int y) {
        for (int x = left; x < right; ++x) {
            if (blocks.at({x, y}) == Block::Outside) {
                return false;
            }
        }
        return true;
    };
    std::vector<Box> cover;
    for (int y = 0; y < blocks.height(); ++y) {
        for (int x = 0; x < blocks.width(); ++x) {
            Box box{x, y, x, y + 1};
            while (blocks.at({box.right, y}) != Block::Outside) {
                ++box.right;
            }
            x = box.right;
            if (box.width() == 1 || std::ranges::any_of(cover, [&](Box other) { return other.contains(box); })) {
                continue;
            }
            while (isInside(box.left, box.right, box.top - 1)) {
                --box.top;
            }
            while (isInside(box.left, box.right, box.bottom)) {
                ++box.bottom;
            }
            cover.push_back(box);
        }
    }
    return cover;
}

} // namespace

bool Outline::contains(Point tile) const {
    return std::ranges::any_of(sides, [&](const Side& side) { return side.tiles.contains(tile); });
}

const Side* Outline::sideHolding(Box tiles) const {
    const auto side = std::ranges::find_if(sides, [&](const Side& s) { return s.withoutCorners().contains(tiles); });
    return side == sides.end() ? nullptr : &*side;
}

Outline outlineOf(const Grid<Tile>& tiles) {
    const Grid<Block> blocks = blocksOf(tiles);
    Outline outline{.solid = coverOf(blocks)};
    for (const Facing facing : allFacings) {
        addSides(blocks, facing, outline.sides);
    }
    std::ranges::sort(outline.sides);
    return outline;
}

Outline transformed(const Outline& outline, Transform transform, Size size) {
    Outline result = outline;
    for (Side& side : result.sides) {
        side = {transformed(side.facing, transform), transformed(side.tiles, transform, size)};
    }
    for (Box& box : result.solid) {
        box = transformed(box, transform, size);
    }
    std::ranges::sort(result.sides);
    return result;
}

} // namespace warren
