#include "core/import/map_art.h"

#include "core/art/situations.h"
#include "core/problems/wording.h"

namespace warren {
namespace {

/// Sets the margin and the spacing so that `pixels` is a tile, and gives that tile; none if no grid has it.
std::optional<Point> cutOut(Tileset& tileset, Box pixels) {
    const int margin = std::min(pixels.left, pixels.top);
    const Point rest = pixels.topLeft() - Point{margin, margin};
    const Size size = pixels.size();
    if (pixels.empty() || std::max(size.width, size.height) > limits::tilePixels) {
        return std::nullopt;
    }
    tileset.tileWidth = size.width;
    tileset.tileHeight = size.height;
    if (pixels.left % size.width == 0 && pixels.top % size.height == 0) {
        return Point{pixels.left / size.width, pixels.top / size.height};
    }
    tileset.margin = margin;
    tileset.spacing = rest.x > 0 ? rest.x - size.width : rest.y > 0 ? rest.y - size.height : 0;
    const bool fits = tileset.spacing >= 0 && std::max(margin, tileset.spacing) <= limits::tilePixels;
    return fits ? std::optional(Point{rest.x > 0 ? 1 : 0, rest.y > 0 ? 1 : 0}) : std::nullopt;
}

/// A tileset has one offset, so each tileset of a layer takes the shift that most of its tiles have.
std::map<std::uint32_t, Point> commonestShifts(const SourceLayer& layer) {
    std::map<std::pair<std::uint32_t, Point>, int> uses;
    std::map<std::uint32_t, int> most;
    std::map<std::uint32_t, Point> shifts;
    for (const SourceCell& cell : layer.art) {
        if (const int count = ++uses[{cell.tileset, cell.shift}]; count > most[cell.tileset]) {
            most[cell.tileset] = count;
            shifts[cell.tileset] = cell.shift;
        }
    }
    return shifts;
}

} // namespace

bool isSameCut(const Tileset& a, const Tileset& b) {
    const auto cutOf = [](const Tileset& each) {
        return std::tuple(each.image, each.tileWidth, each.tileHeight, each.margin, each.spacing, each.colourKey,
                          each.grid(), each.offset);
    };
    return cutOf(a) == cutOf(b);
}

ArtGatherer::ArtGatherer(const SourceMap& map, const SourceLevel& level, Point origin, CellMask kept)
    : map_(map), level_(level), origin_(origin), kept_(std::move(kept)) {}

TilesetId ArtGatherer::idOf(Tileset tileset) {
    const auto known = std::ranges::find(known_, tileset.id, &Tileset::id);
    if (known != known_.end()) {
        const std::string image = tileset.image;
        tileset = *known;
        tileset.image = known->image.empty() ? image : known->image;
    }
    const auto same = std::ranges::find_if(tilesets_, [&](const Tileset& each) {
        return isSameCut(each, tileset) && (known == known_.end() || each.id == tileset.id);
    });
    if (same != tilesets_.end()) {
        return same->id;
    }
    tileset.id = TilesetId(freeName(tileset.id.empty() ? "tiles" : tileset.id.text(), [&](const std::string& name) {
        return std::ranges::find(tilesets_, TilesetId(name), &Tileset::id) != tilesets_.end();
    }));
    return tilesets_.emplace_back(std::move(tileset)).id;
}

ArtCell ArtGatherer::cellOf(const SourceCell& cell, Point shift) {
    const auto [entry, isNew] = cells_.try_emplace({cell.tileset, cell.tile, shift});
    if (!isNew) {
        return entry->second;
    }
    const SourceTileset& source = map_.tilesets[cell.tileset];
    const std::optional<SourceImage>& image = source.sheet ? source.sheet : source.tiles.at(cell.tile).image;
    if (!image || image->path.empty()) {
        return {};
    }
    Tileset tileset{TilesetId(source.name), image->path,    source.tileSize.width, source.tileSize.height,
                    source.margin,          source.spacing, image->keyColour};
    const std::optional<Point> tile = source.sheet ? Point{cell.tile % source.columns(), cell.tile / source.columns()}
                                                   : cutOut(tileset, source.tiles.at(cell.tile).pixels);
    if (tile) {
        tileset.offset = shift;
        if (tileset.grid() != level_.cellPixels) {
            tileset.gridWidth = level_.cellPixels.width;
            tileset.gridHeight = level_.cellPixels.height;
        }
        entry->second = {idOf(std::move(tileset)), *tile};
    }
    return entry->second;
}

std::vector<ArtLayer> ArtGatherer::layersOf(const SourceLayer& layer) {
    const std::map<std::uint32_t, Point> shifts = commonestShifts(layer);
    std::vector<ArtLayer> layers;
    Grid<std::size_t> heights(kept_.size());
    for (const SourceCell& cell : layer.art) {
        const Point at = cell.at - origin_;
        if (kept_.at(at) == 0) {
            continue;
        }
        ArtCell art = cellOf(cell, shifts.at(cell.tileset));
        const double opacity = layer.opacity * cell.opacity;
        std::size_t height = heights[at];
        while (height < layers.size() && layers[height].opacity != opacity) {
            ++height;
        }
        if (art.empty() || height >= limits::artLayers) {
            ++unshown_;
            continue;
        }
        if (height == layers.size()) {
            layers.push_back({height == 0 ? layer.name : fmt::format("{} {}", layer.name, height + 1), ArtRole::Over,
                              opacity, Grid<ArtCell>(kept_.size())});
        }
        snapped_ += cell.shift != shifts.at(cell.tileset) ? 1 : 0;
        art.transform = cell.transform;
        layers[height].cells[at] = std::move(art);
        heights[at] = height + 1;
    }
    return layers;
}

std::vector<std::string> ArtGatherer::notes() const {
    std::vector<std::string> notes;
    if (snapped_ > 0) {
        notes.push_back(fmt::format("Moved {} from between cells to the nearest cell.", counted(snapped_, "art tile")));
    }
    if (unshown_ > 0) {
        notes.push_back(
            fmt::format("Left out {} that no grid on an image file can give.", counted(unshown_, "art tile")));
    }
    return notes;
}

void wallUpArt(std::vector<ArtLayer>& art, const RoomBody& body, const CellMask& walls) {
    // Where a wall faces the room, and where it faces nothing.
    using Stance = std::pair<Sides, Sides>;
    const auto stanceOf = [&](Point cell, bool asDrawn) {
        const auto isOpen = [&](Point step) {
            const Tile tile = body.tiles.at(cell + step);
            return (tile != Tile::Wall && tile != Tile::Nothing) || (asDrawn && body.closed.at(cell + step) != 0);
        };
        const auto isOutside = [&](Point step) { return body.tiles.at(cell + step) == Tile::Nothing; };
        return Stance(withoutHiddenCorners(sidesWhere(isOpen)), withoutHiddenCorners(sidesWhere(isOutside)));
    };
    const std::vector<Box> gaps = gapsIn(body, walls);
    // The commonest paint of each stance, and then the plainest, so that a torch on one tile is not copied.
    using Paint = std::vector<std::tuple<TilesetId, Point, Transform>>;
    std::map<std::pair<Stance, Paint>, int> uses;
    std::map<Stance, int> most;
    std::map<Stance, Point> examples;
    for (const Point cell : gaps.empty() ? std::vector<Point>() : walls.box().points()) {
        if (walls[cell] == 0 || body.tiles[cell] != Tile::Wall) {
            continue;
        }
        Paint paint;
        for (const ArtLayer& layer : art) {
            paint.emplace_back(layer.cells[cell].tileset, layer.cells[cell].tile, layer.cells[cell].transform);
        }
        const Stance stance = stanceOf(cell, true);
        const auto bareLayers =
            std::ranges::count_if(art, [&](const ArtLayer& layer) { return layer.cells[cell].empty(); });
        const int score = ++uses[{stance, paint}] * (limits::artLayers + 1) + static_cast<int>(bareLayers);
        if (score > most[stance]) {
            most[stance] = score;
            examples[stance] = cell;
        }
    }
    for (const Box gap : gaps) {
        for (const Point cell : gap.points()) {
            const Stance wanted = stanceOf(cell, false);
            const Point example = std::ranges::min_element(examples, {}, [&](const auto& each) {
                                      return std::pair(unlikeness(each.first.first, wanted.first),
                                                       unlikeness(each.first.second, wanted.second));
                                  })->second;
            for (ArtLayer& layer : art) {
                layer.cells[cell] = layer.cells[example];
            }
        }
    }
}

} // namespace warren
