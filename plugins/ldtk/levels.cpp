#include "plugins/ldtk/levels.h"

#include "core/play/buckets.h"

#include <fmt/compile.h>

namespace warren::ldtk {
namespace {

constexpr auto collisionLayer = "collision";

void writeIntGrid(std::string& text, const Grid<Tile>& kinds) {
    for (const Tile tile : kinds.cells()) {
        nextEntry(text).push_back(static_cast<char>('0' + static_cast<int>(tile)));
    }
}

} // namespace

Levels::Levels(World& world, const std::vector<FloorArt>& art, const Entities& entities,
               std::vector<std::string> imagePaths)
    : world_(world), art_(art), entities_(entities), imagePaths_(std::move(imagePaths)) {
    UniqueNames identifiers;
    layers_.push_back({identifiers.take(collisionLayer), "IntGrid", world_.newUid()});
    std::vector<Layer> ofEntities;
    ofEntities.reserve(entityLayers.size());
    for (const std::string_view name : entityLayers) {
        ofEntities.push_back({identifiers.take(std::string(name)), "Entities", world_.newUid()});
    }
    addTileLayers(false, identifiers);
    layers_.insert(layers_.end(), ofEntities.rbegin(), ofEntities.rend());
    addTileLayers(true, identifiers);
    std::ranges::reverse(layers_);
}

void Levels::addTileLayers(bool above, UniqueNames& identifiers) {
    const std::size_t start = layers_.size();
    for (const std::uint32_t floor : indexesOf(art_)) {
        // Looking only past the last match keeps each floor's own order.
        auto next = layers_.begin() + static_cast<std::ptrdiff_t>(start);
        for (const TileLayer& layer : art_[floor].layers) {
            if (layer.isAbove != above) {
                continue;
            }
            auto same = std::find_if(next, layers_.end(), [&](const Layer& other) {
                return other.first->name == layer.name && other.first->opacity == layer.opacity;
            });
            if (same == layers_.end()) {
                same = layers_.insert(next, {identifiers.take(safeIdentifier(layer.name, "art")), "Tiles",
                                             world_.newUid(), std::vector<const TileLayer*>(art_.size()), &layer});
            }
            same->floors[floor] = &layer;
            next = same + 1;
        }
    }
    for (std::size_t index = start; index < layers_.size(); ++index) {
        layers_[index].tilesetUid = tilesetFor(layers_[index]);
    }
}

int Levels::tilesetFor(const Layer& layer) const {
    std::optional<std::uint16_t> sheet;
    for (const TileLayer* onFloor : layer.floors) {
        if (onFloor == nullptr) {
            continue;
        }
        for (const ArtTile tile : onFloor->tiles.cells()) {
            if (tile.empty()) {
                continue;
            }
            if (tile.sheet != sheet.value_or(tile.sheet) || !world_.atlas.isNeedless(tile)) {
                return world_.atlasUid();
            }
            sheet = tile.sheet;
        }
    }
    return sheet ? *sheet + 1 : world_.atlasUid();
}

bool Levels::uses(std::size_t sheet) const {
    return std::ranges::contains(layers_, static_cast<int>(sheet) + 1, &Layer::tilesetUid);
}

Json Levels::layerDefinitions() const {
    Json all = Json::array();
    for (const Layer& layer : layers_) {
        all.push_back(layerDefinition(layer.uid, layer.identifier, layer.type, world_.cellPixels));
        if (layer.first != nullptr) {
            all.back().update({{"tilesetDefUid", layer.tilesetUid}, {"displayOpacity", layer.first->opacity}});
        }
    }
    return all;
}

void Levels::writeTiles(std::string& text, const TileLayer& layer, int tilesetUid) {
    std::array<char, 160> entry{};
    const auto add = [&](Point cell, int number, int columns, Flips flips) {
        const Point at = cell * world_.cellPixels;
        const Point from = Point{number % columns, number / columns} * world_.cellPixels;
        const char* end =
            fmt::format_to(entry.data(), FMT_COMPILE(R"({{"px":[{},{}],"src":[{},{}],"f":{},"t":{},"d":[{}],"a":1}})"),
                           at.x, at.y, from.x, from.y, (flips.horizontal ? 1 : 0) + (flips.vertical ? 2 : 0), number,
                           cell.y * layer.tiles.width() + cell.x);
        nextEntry(text).append(entry.data(), static_cast<std::size_t>(end - entry.data()));
    };
    for (Point cell; cell.y < layer.tiles.height(); ++cell.y) {
        for (cell.x = 0; cell.x < layer.tiles.width(); ++cell.x) {
            const ArtTile tile = layer.tiles[cell];
            if (tile.empty()) {
                continue;
            }
            if (tilesetUid != world_.atlasUid()) {
                const SheetFile& sheet = world_.sheets[tile.sheet];
                add(cell, sheet.numberOf(tile), sheet.columns, flipsOf(tile.transform));
                continue;
            }
            for (const Atlas::Piece& piece : world_.atlas.piecesOf(tile)) {
                if (layer.tiles.contains(cell + piece.step)) {
                    add(cell + piece.step, piece.number, Atlas::columns, {});
                }
            }
        }
    }
}

void Levels::writeInstance(std::string& text, const Layer& layer, std::uint32_t floor, int levelUid, Point corner) {
    const Grid<Tile>& kinds = art_[floor].kinds;
    const bool holdsTiles = layer.first != nullptr;
    Json instance{
        {"__identifier", layer.identifier},
        {"__type", layer.type},
        {"__cWid", kinds.width()},
        {"__cHei", kinds.height()},
        {"__gridSize", world_.cellPixels},
        {"__opacity", holdsTiles ? layer.first->opacity : 1.0},
        {"__pxTotalOffsetX", 0},
        {"__pxTotalOffsetY", 0},
        {"__tilesetDefUid", holdsTiles ? Json(layer.tilesetUid) : Json()},
        {"__tilesetRelPath", holdsTiles ? Json(imagePaths_[static_cast<std::size_t>(layer.tilesetUid - 1)]) : Json()},
        {"iid", world_.layerIid(floor, layer.identifier)},
        {"levelId", levelUid},
        {"layerDefUid", layer.uid},
        {"pxOffsetX", 0},
        {"pxOffsetY", 0},
        {"visible", layer.identifier != collisionLayer},
        {"seed", 0},
        {"overrideTilesetUid", nullptr}};
    for (const char* list : {"optionalRules", "intGridCsv", "autoLayerTiles", "gridTiles", "entityInstances"}) {
        instance[list] = Json::array();
    }
    const char* filled = holdsTiles ? "gridTiles" : layer.type == "IntGrid" ? "intGridCsv" : "entityInstances";
    instance.erase(filled);
    openObject(text, instance, filled);
    text += '[';
    if (layer.type == "IntGrid") {
        writeIntGrid(text, kinds);
    } else if (!holdsTiles) {
        entities_.write(text, floor, layer.identifier, corner);
    } else if (layer.floors[floor] != nullptr) {
        writeTiles(text, *layer.floors[floor], layer.tilesetUid);
    }
    text += "]}";
}

std::size_t Levels::length() const {
    constexpr std::size_t bytesPerTile = 72;
    constexpr std::size_t bytesPerRoom = 8'192;
    std::size_t bytes = 0;
    for (const std::uint32_t floor : indexesOf(art_)) {
        bytes += 2 * art_[floor].kinds.cells().size() + bytesPerRoom * world_.plans[floor].rooms.size();
        for (const TileLayer& layer : art_[floor].layers) {
            bytes += bytesPerTile *
                     static_cast<std::size_t>(std::ranges::count(layer.tiles.cells(), false, &ArtTile::empty));
        }
    }
    return bytes;
}

void Levels::write(std::string& text) {
    constexpr int cellsBetween = 4;
    UniqueNames identifiers;
    text += '[';
    Point corner;
    for (const std::uint32_t floor : indexesOf(art_)) {
        const Size size = art_[floor].kinds.size();
        const int uid = world_.newUid();
        const Json level{{"identifier", identifiers.take(safeIdentifier(world_.plans[floor].id.text(), "floor"))},
                         {"iid", world_.levelIid(floor)},
                         {"uid", uid},
                         {"worldX", corner.x},
                         {"worldY", corner.y},
                         {"worldDepth", 0},
                         {"pxWid", size.width * world_.cellPixels},
                         {"pxHei", size.height * world_.cellPixels},
                         {"__bgColor", backgroundColour},
                         {"__smartColor", "#a0a0a8"},
                         {"__bgPos", nullptr},
                         {"__neighbours", Json::array()},
                         {"bgColor", nullptr},
                         {"bgRelPath", nullptr},
                         {"bgPos", nullptr},
                         {"bgPivotX", 0.5},
                         {"bgPivotY", 0.5},
                         {"useAutoIdentifier", false},
                         {"externalRelPath", nullptr},
                         {"fieldInstances", Json::array()}};
        openObject(nextEntry(text), level, "layerInstances");
        text += '[';
        for (const Layer& layer : layers_) {
            writeInstance(nextEntry(text), layer, floor, uid, corner);
        }
        text += "]}";
        corner.x += (size.width + cellsBetween) * world_.cellPixels;
    }
    text += ']';
}

} // namespace warren::ldtk
