#include "plugins/tiled/map_builder.h"

#include "core/export/names.h"
#include "core/play/buckets.h"
#include "editor/pixels/image_encoding.h"

#include <QImage>

namespace warren::tiled {
namespace {

/// A tile for walls and one for pits. The art cannot carry the shapes, since a designer may draw either with any tile.
std::vector<SheetFile> withCollisionSheet(std::vector<SheetFile> sheets, int side) {
    QImage image(2 * side, side, QImage::Format_ARGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixel(x, y, qRgba(0xf0, 0x50, 0x40, 0x90));
            image.setPixel(side + x, y, qRgba(0x40, 0x80, 0xf0, 0x90));
        }
    }
    sheets.push_back({.name = "collision",
                      .png = pngOf(image),
                      .imageSize = {2 * side, side},
                      .tileSize = {side, side},
                      .columns = 2,
                      .rows = 1});
    return sheets;
}

std::uint32_t objectIdOf(std::uint32_t index) {
    return index + 1;
}

} // namespace

MapBuilder::MapBuilder(const Dungeon& dungeon, const std::vector<FloorPlan>& plans, const ArtKit& kit,
                       std::vector<SheetFile> sheets, std::string ending, std::string tilesetEnding)
    : dungeon_(dungeon), plans_(plans), kit_(kit), sheets_(withCollisionSheet(std::move(sheets), kit.cellPixels())),
      ids_(sheets_), ending_(std::move(ending)), tilesetEnding_(std::move(tilesetEnding)),
      objects_(mapObjectsOf(dungeon, plans, kit)) {}

std::vector<MapTileset> MapBuilder::tilesets() const {
    const std::vector<std::string> paths = sheetPaths(sheets_);
    std::vector<MapTileset> all;
    all.reserve(sheets_.size());
    for (const std::uint32_t index : indexesOf(sheets_)) {
        all.push_back({&sheets_[index], ids_.firstOf(index), paths[index] + ".png",
                       tilesetEnding_.empty() ? "" : paths[index] + tilesetEnding_});
    }
    all.back().tiles = {{"wall", true}, {"pit", true}};
    return all;
}

Property MapBuilder::propertyOf(const ObjectProperty& property, std::uint32_t floor) const {
    return std::visit(
        [&]<class T>(const T& value) -> Property {
            if constexpr (std::is_same_v<T, ObjectReference>) {
                return value.floor == floor ? Property{property.name, "object", std::int64_t{objectIdOf(value.object)}}
                                            : Property{property.name, "file", fileOf(value.floor)};
            } else {
                return plainProperty(property.name, value);
            }
        },
        property.value);
}

Object MapBuilder::objectOf(std::uint32_t floor, std::uint32_t index) const {
    const MapObject& source = objects_[floor][index];
    const int cell = kit_.cellPixels();
    Object object{objectIdOf(index), source.name, source.type, source.tiles.topLeft() * cell};
    for (const ObjectProperty& property : source.properties) {
        object.properties.push_back(propertyOf(property, floor));
    }
    if (source.group == ObjectGroup::Room) {
        std::ranges::transform(source.outline, std::back_inserter(object.polygon),
                               [&](Point corner) { return corner * cell; });
    } else if (source.group == ObjectGroup::Door || source.picture.empty()) {
        object.size = {source.tiles.width() * cell, source.tiles.height() * cell};
    } else {
        ArtTile picture = source.picture;
        const SheetFile& sheet = sheets_[picture.sheet];
        object.size = sheet.tileSize;
        object.at.y += cell;
        // Objects have no diagonal flip. They turn about their bottom-left corner, and their offset turns too.
        if (flipsOf(picture.transform).diagonal) {
            picture.transform = combined(picture.transform, Transform::Rot270);
            object.rotation = 90;
            object.at = object.at + sheet.offset - Point{-sheet.offset.y, sheet.offset.x + sheet.tileSize.width};
        }
        object.gid = ids_.of(picture);
    }
    return object;
}

Layer MapBuilder::objectLayer(std::uint32_t floor, std::string name, std::initializer_list<ObjectGroup> groups) const {
    Layer layer{std::move(name)};
    for (const std::uint32_t index : indexesOf(objects_[floor])) {
        if (std::ranges::contains(groups, objects_[floor][index].group)) {
            layer.objects.push_back(objectOf(floor, index));
        }
    }
    return layer;
}

Layer MapBuilder::collisionLayer(const Grid<Tile>& kinds) const {
    const std::uint32_t wall = ids_.firstOf(sheets_.size() - 1);
    Layer layer{.name = "collision", .visible = false, .gids = std::vector<std::uint32_t>(kinds.cells().size())};
    std::ranges::transform(kinds.cells(), layer.gids.begin(), [&](Tile tile) {
        return tile == Tile::Wall ? wall : tile == Tile::Pit ? wall + 1 : 0;
    });
    return layer;
}

Map MapBuilder::mapOf(std::uint32_t floor) const {
    const Layout& layout = dungeon_.layout;
    const FloorArt art = floorArt(kit_, *layout.catalogue, layout.floors[floor]);
    Map map{art.kinds.size(), {kit_.cellPixels(), kit_.cellPixels()}, tilesets()};
    map.background = "#101014";
    map.nextObjectId = objectIdOf(static_cast<std::uint32_t>(objects_[floor].size()));
    map.properties = {{"floor", "string", plans_[floor].id.text()},
                      {"seed", "string", std::to_string(static_cast<std::uint64_t>(layout.seed))},
                      {"origin_x", "int", std::int64_t{art.bounds.left}},
                      {"origin_y", "int", std::int64_t{art.bounds.top}}};
    // Games find Warren's own layers by name, so a designer's layer gives way.
    UniqueNames names;
    for (const char* own : {"fixtures", "collision", "rooms", "doors"}) {
        names.take(own);
    }
    const auto addTileLayers = [&](bool above) {
        for (const TileLayer& layer : art.layers) {
            if (layer.isAbove == above) {
                map.layers.push_back({names.take(layer.name), layer.opacity, true, ids_.of(layer.tiles)});
            }
        }
    };
    addTileLayers(false);
    map.layers.push_back(objectLayer(floor, "fixtures", {ObjectGroup::DoorTile, ObjectGroup::Fixture}));
    addTileLayers(true);
    map.layers.push_back(collisionLayer(art.kinds));
    for (const auto& [name, group] : {std::pair("rooms", ObjectGroup::Room), std::pair("doors", ObjectGroup::Door)}) {
        Layer& layer = map.layers.emplace_back(objectLayer(floor, name, {group}));
        layer.visible = false;
        // SuperTiled2Unity would otherwise make each shape a solid collider.
        layer.properties = {{"unity:isTrigger", "bool", true}};
    }
    return map;
}

} // namespace warren::tiled
