#include "core/art/tiler.h"

#include <map>
#include <numeric>

namespace warren {
namespace {

constexpr std::size_t floorLayer = 0;
constexpr std::size_t shadowLayer = 1;
constexpr std::size_t wallLayer = 2;

bool isSameLayer(const ArtLayer& a, const ArtLayer& b) {
    return a.name == b.name && a.role == b.role && a.opacity == b.opacity;
}

/// For each of a template's layers, its place among the floor's, which gain those that they lack. The template's own
/// order always holds, even if a name must then appear twice.
std::vector<std::size_t> mergeLayers(std::vector<ArtLayer>& merged, const std::vector<ArtLayer>& own) {
    std::vector<std::size_t> places;
    auto from = merged.begin();
    for (const ArtLayer& layer : own) {
        auto match = std::find_if(from, merged.end(), [&](const ArtLayer& each) { return isSameLayer(each, layer); });
        if (match == merged.end()) {
            match = merged.insert(from, {layer.name, layer.role, layer.opacity});
        }
        places.push_back(static_cast<std::size_t>(match - merged.begin()));
        from = std::next(match);
    }
    return places;
}

} // namespace

/// Which piece draws each cell of an area, and what the cell is.
struct Tiler::Sheet {
    struct Cell {
        const Piece* piece = nullptr;
        const Cut* cut = nullptr;
        Tile kind = Tile::Nothing;
    };
    Point corner;
    Grid<Cell> cells;

    Sides around(Point at, auto counts) const {
        return sidesWhere([&](Point step) { return counts(cells[at + step - corner].kind); });
    }
};

bool Tiler::Stamp::hasArtAt(Point tile, bool onlyReplacing) const {
    return std::ranges::any_of(
        art, [&](const Layer& layer) { return (layer.replaces || !onlyReplacing) && !layer.tiles[tile].empty(); });
}

Tiler::Tiler(const ArtKit& kit, const Catalogue& catalogue, const FloorLayout& floor) : kit_(&kit) {
    const Project& project = catalogue.project;
    std::map<std::pair<std::uint32_t, Transform>, std::size_t> stampIndexes;
    for (const PlacedRoom& room : floor.rooms) {
        stampIndexes.try_emplace({room.templateIndex, room.transform});
    }
    std::vector<const RoomTemplate*> templates;
    templates.reserve(stampIndexes.size());
    for (const auto& [key, index] : stampIndexes) {
        templates.push_back(&*project.templates[key.first]);
    }
    listLayers(templates);
    for (auto& [key, index] : stampIndexes) {
        index = stamps_.size();
        stamps_.push_back(
            stampOf(*project.templates[key.first], closedTiles(catalogue, key.first, key.second), key.second));
    }

    // A room draws a shared wall rather than a corridor, and a lower room, to which it shows its face, than a higher.
    std::vector<std::size_t> order(floor.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const PlacedRoom& room = floor.rooms[index];
        return std::tuple(!room.isCorridor, room.origin.y, room.origin.x, room.templateIndex, room.transform);
    });
    std::vector<std::size_t> pieceOfRoom(order.size());
    for (const std::size_t index : order) {
        const PlacedRoom& room = floor.rooms[index];
        const std::size_t stamp = stampIndexes.at({room.templateIndex, room.transform});
        pieceOfRoom[index] = pieces_.size();
        pieces_.push_back({stamp, room.origin, &kit.lookOf(themeOf(project, floor, room))});
        bounds_ = united(bounds_, stamps_[stamp].used + room.origin);
    }
    cutDoors(catalogue, floor, pieceOfRoom);
}

Tiler::Tiler(const ArtKit& kit, const RoomTemplate& drawn, const std::optional<ThemeId>& theme)
    : kit_(&kit), pieces_{{0, {}, &kit.lookOf(theme)}}, bounds_(drawn.tiles.box()) {
    listLayers({&drawn});
    stamps_.push_back(stampOf(drawn, drawn.tiles, Transform::Identity));
}

void Tiler::listLayers(const std::vector<const RoomTemplate*>& templates) {
    for (const RoomTemplate* drawn : templates) {
        mergeLayers(layers_, drawn->art);
    }
}

Tiler::Stamp Tiler::stampOf(const RoomTemplate& drawn, Grid<Tile> tiles, Transform transform) const {
    Stamp stamp{std::move(tiles)};
    std::vector<ArtLayer> listed = layers_;
    const std::vector<std::size_t> places = mergeLayers(listed, drawn.art);
    std::array<Transform, allTransforms.size()> turned{};
    std::ranges::transform(allTransforms, turned.begin(), [&](Transform own) { return combined(own, transform); });
    for (std::size_t index = 0; index < drawn.art.size(); ++index) {
        const ArtLayer& layer = drawn.art[index];
        Grid<ArtTile> art(stamp.tiles.size());
        for (const Point cell : intersection(layer.cells.box(), drawn.tiles.box()).points()) {
            if (ArtTile tile = kit_->tileOf(layer.cells[cell]); !tile.empty()) {
                tile.transform = turned[static_cast<std::size_t>(tile.transform)];
                art[transformed(cell, transform, drawn.tiles.size())] = tile;
            }
        }
        stamp.art.push_back({places[index], layer.role == ArtRole::Replace, std::move(art)});
    }
    for (const Point cell : stamp.tiles.box().points()) {
        if (stamp.tiles[cell] != Tile::Nothing || stamp.hasArtAt(cell, false)) {
            stamp.used = united(stamp.used, Box::at(cell));
        }
    }
    return stamp;
}

void Tiler::cutDoors(const Catalogue& catalogue, const FloorLayout& floor,
                     const std::vector<std::size_t>& pieceOfRoom) {
    for (const PlacedDoor& door : floor.doors) {
        for (const std::uint32_t room : {door.fromRoom, door.toRoom}) {
            const Facing inwards = room == door.fromRoom ? opposite(door.facing) : door.facing;
            for (const Point tile : doorwayTiles(catalogue, floor, door, room)) {
                cuts_.push_back({tile, pieceOfRoom[room], inwards, door.tiles.contains(tile)});
            }
        }
    }
    // Where cuts meet, the last one counts: a door's own tile, and then that of a room with art to carry through.
    std::ranges::stable_sort(cuts_, {}, [&](const Cut& cut) {
        return std::tuple(cut.isDoor, !stamps_[pieces_[cut.piece].stamp].art.empty(), cut.piece, cut.inwards);
    });
}

Tiler::Sheet Tiler::claimCells(Box area) const {
    Sheet sheet{area.topLeft(), Grid<Sheet::Cell>(area.size())};
    // A body outranks another room's overhanging art, and a painted wall a bare one.
    const auto rank = [&](const Piece& piece, Point at) {
        const Stamp& stamp = stamps_[piece.stamp];
        return (stamp.tiles[at - piece.origin] != Tile::Nothing ? 2 : 0) +
               (stamp.hasArtAt(at - piece.origin, false) ? 1 : 0);
    };
    for (const Piece& piece : pieces_) {
        const Stamp& stamp = stamps_[piece.stamp];
        const Box shared = intersection(area, stamp.used + piece.origin);
        for (int y = shared.top; y <= shared.bottom; ++y) {
            for (int x = shared.left; x <= shared.right; ++x) {
                const Point at{x, y};
                Sheet::Cell& cell = sheet.cells[at - sheet.corner];
                if (rank(piece, at) >= (cell.piece != nullptr ? rank(*cell.piece, at) : 1)) {
                    cell = {&piece, nullptr, stamp.tiles[at - piece.origin]};
                }
            }
        }
    }
    for (const Cut& cut : cuts_) {
        if (area.contains(cut.at)) {
            sheet.cells[cut.at - sheet.corner] = {&pieces_[cut.piece], &cut, Tile::Floor};
        }
    }
    return sheet;
}

/// A doorway through painted walls gets the room's own floor: the lowest tile that replaces the theme's just inside.
bool Tiler::carryFloorInto(const Cut& cut, FloorArt& art) const {
    const Piece& piece = pieces_[cut.piece];
    const Stamp& stamp = stamps_[piece.stamp];
    Point inside = cut.at - piece.origin;
    while (stamp.tiles.at(inside) == Tile::Wall) {
        inside = inside + stepTowards(cut.inwards);
    }
    const auto ground = std::ranges::find_if(
        stamp.art, [&](const Stamp::Layer& layer) { return layer.replaces && !layer.tiles.at(inside).empty(); });
    if (ground == stamp.art.end()) {
        return false;
    }
    art.layers[themeLayerCount + ground->target].tiles[cut.at - art.bounds.topLeft()] = ground->tiles[inside];
    return true;
}

void Tiler::tileCell(const Sheet& sheet, Point at, FloorArt& art) const {
    const Sheet::Cell& cell = sheet.cells[at - sheet.corner];
    const Point place = at - art.bounds.topLeft();
    const Stamp& stamp = stamps_[cell.piece->stamp];
    art.kinds[place] = cell.kind;
    if (cell.cut == nullptr) {
        for (const Stamp::Layer& layer : stamp.art) {
            art.layers[themeLayerCount + layer.target].tiles[place] = layer.tiles[at - cell.piece->origin];
        }
    }
    const bool isReplaced =
        cell.cut != nullptr ? carryFloorInto(*cell.cut, art) : stamp.hasArtAt(at - cell.piece->origin, true);
    if (isReplaced || cell.kind == Tile::Nothing) {
        return;
    }
    const Look& look = *cell.piece->look;
    const auto put = [&](std::size_t layer, Motif motif, Sides sides) {
        art.layers[layer].tiles[place] = look.tileFor(motif, sides, at);
    };
    if (cell.kind == Tile::Wall) {
        put(wallLayer, Motif::Wall, sheet.around(at, [&](Tile kind) {
            return kind != Tile::Wall && (kind != Tile::Nothing || look.hasOuterEdges());
        }));
        return;
    }
    if (cell.kind == Tile::Pit) {
        put(floorLayer, Motif::Pit, sheet.around(at, [](Tile kind) { return kind != Tile::Pit; }));
    } else if (cell.cut != nullptr && cell.cut->isDoor) {
        put(floorLayer, Motif::Doorway, waysThrough(cell.cut->inwards));
    } else {
        put(floorLayer, Motif::Floor, {});
    }
    constexpr auto lightFrom = static_cast<unsigned>(sidesOf(Neighbour::North, Neighbour::West, Neighbour::NorthWest));
    const auto walls = static_cast<unsigned>(sheet.around(at, [](Tile kind) { return kind == Tile::Wall; }));
    if ((walls & lightFrom) != 0) {
        put(shadowLayer, Motif::Shadow, static_cast<Sides>(walls & lightFrom));
    }
}

FloorArt Tiler::artOf(Box window) const {
    const Size size = window.empty() ? Size{} : window.size();
    FloorArt art{window, Grid<Tile>(size)};
    const auto addLayer = [&](const std::string& name, double opacity, bool isAbove) {
        const auto isTaken = [&](const std::string& each) {
            return std::ranges::find(art.layers, each, &TileLayer::name) != art.layers.end();
        };
        art.layers.push_back({freeName(name, isTaken), opacity, isAbove, Grid<ArtTile>(size)});
    };
    for (const char* name : {"floor", "shadows", "walls"}) {
        addLayer(name, 1, false);
    }
    for (const ArtLayer& layer : layers_) {
        addLayer(layer.name, layer.opacity, layer.role == ArtRole::Above);
    }
    // In bands, since a sheet takes more memory than all the layers made from it.
    constexpr int bandRows = 32;
    for (int top = window.top; !window.empty() && top <= window.bottom; top += bandRows) {
        const Box band{window.left, top, window.right, std::min(top + bandRows - 1, window.bottom)};
        const Sheet sheet = claimCells(band.grown(1));
        for (int y = band.top; y <= band.bottom; ++y) {
            for (int x = band.left; x <= band.right; ++x) {
                if (sheet.cells[Point{x, y} - sheet.corner].piece != nullptr) {
                    tileCell(sheet, {x, y}, art);
                }
            }
        }
    }
    std::ranges::stable_partition(art.layers, std::logical_not{}, &TileLayer::isAbove);
    return art;
}

} // namespace warren
