#include "plugins/tiled/tmj_writer.h"

#include "core/export/number_text.h"
#include "core/io/json_formatting.h"
#include "core/play/buckets.h"

namespace warren::tiled {
namespace {

using Json = nlohmann::ordered_json;

void addProperties(Json& owner, const std::vector<Property>& properties) {
    for (const Property& property : properties) {
        owner["properties"].push_back({{"name", property.name},
                                       {"type", property.type},
                                       {"value", std::visit([](const auto& v) { return Json(v); }, property.value)}});
    }
}

Json objectJson(const Object& object) {
    Json json{
        {"id", object.id},  {"name", object.name},        {"type", object.type},          {"x", object.at.x},
        {"y", object.at.y}, {"width", object.size.width}, {"height", object.size.height}, {"rotation", object.rotation},
        {"visible", true}};
    if (object.gid != 0) {
        json["gid"] = object.gid;
    }
    for (const Point point : object.polygon) {
        json["polygon"].push_back({{"x", point.x}, {"y", point.y}});
    }
    addProperties(json, object.properties);
    return json;
}

Json layerJson(const Layer& layer, std::uint32_t id, Size size, Encoding encoding) {
    Json json{{"id", id},
              {"name", layer.name},
              {"type", layer.gids.empty() ? "objectgroup" : "tilelayer"},
              {"x", 0},
              {"y", 0},
              {"opacity", layer.opacity},
              {"visible", layer.visible}};
    addProperties(json, layer.properties);
    if (layer.gids.empty()) {
        json["draworder"] = "index";
        Json& objects = json["objects"] = Json::array();
        for (const Object& object : layer.objects) {
            objects.push_back(objectJson(object));
        }
        return json;
    }
    json.update({{"width", size.width}, {"height", size.height}});
    if (encoding == Encoding::Zlib) {
        json.update({{"encoding", "base64"}, {"compression", "zlib"}, {"data", compressedGids(layer.gids)}});
    } else {
        json["data"] = spelledJson(numberList(layer.gids));
    }
    return json;
}

Json tilesetJson(const MapTileset& tileset, const std::string& image) {
    const SheetFile& sheet = *tileset.sheet;
    Json json{{"name", sheet.name},
              {"image", image},
              {"imagewidth", sheet.imageSize.width},
              {"imageheight", sheet.imageSize.height},
              {"tilewidth", sheet.tileSize.width},
              {"tileheight", sheet.tileSize.height},
              {"margin", sheet.margin},
              {"spacing", sheet.spacing},
              {"tilecount", sheet.tileCount()},
              {"columns", sheet.columns}};
    if (sheet.offset != Point{}) {
        json["tileoffset"] = {{"x", sheet.offset.x}, {"y", sheet.offset.y}};
    }
    for (const std::uint32_t tile : indexesOf(tileset.tiles)) {
        Json& entry = json["tiles"].emplace_back(Json{{"id", tile}, {"type", tileset.tiles[tile].type}});
        if (tileset.tiles[tile].isSolid) {
            entry["objectgroup"] = layerJson({.objects = {tileset.collisionShape()}}, 1, {}, {});
        }
    }
    return json;
}

} // namespace

std::string tmjText(const Map& map, Encoding encoding) {
    Json json{{"type", "map"},
              {"version", formatVersion},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              {"width", map.size.width},
              {"height", map.size.height},
              {"tilewidth", map.cellPixels.width},
              {"tileheight", map.cellPixels.height},
              {"infinite", false},
              {"backgroundcolor", map.background},
              {"nextlayerid", map.layers.size() + 1},
              {"nextobjectid", map.nextObjectId}};
    addProperties(json, map.properties);
    for (const MapTileset& tileset : map.tilesets) {
        Json& entry = json["tilesets"].emplace_back(Json{{"firstgid", tileset.firstGid}});
        entry.update(tileset.file.empty() ? tilesetJson(tileset, tileset.image) : Json{{"source", tileset.file}});
    }
    for (const std::uint32_t index : indexesOf(map.layers)) {
        json["layers"].push_back(layerJson(map.layers[index], index + 1, map.size, encoding));
    }
    return formatJson(json);
}

std::string tsjText(const MapTileset& tileset) {
    Json json{{"type", "tileset"}, {"version", formatVersion}};
    json.update(tilesetJson(tileset, tileset.imageFromOwnFile()));
    return formatJson(json);
}

} // namespace warren::tiled
