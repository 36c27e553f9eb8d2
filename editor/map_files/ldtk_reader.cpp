#include "editor/map_files/ldtk_reader.h"

#include "core/export/names.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/map_files/layer_data.h"

#include <QFileInfo>

#include <cmath>

namespace warren::maps {
namespace {

Fields ldtkFields(const Record& owner) {
    Fields fields;
    for (const Record& field : owner.records("fieldInstances")) {
        if (const Json* value = field.find("__value"); value != nullptr && value->is_primitive()) {
            const bool isFloat = field.keyword("__type") == "float" && value->is_number();
            addFields({{field.text("__identifier"), isFloat ? Json(value->get<double>()) : *value}}, "", fields);
        }
    }
    return fields;
}

int gridOf(const Record& layer) {
    return layer.integer("__gridSize", 1, limits::mapTileSide);
}

QPointF offsetOf(const Record& layer) {
    constexpr int far = limits::coordinate;
    return QPoint(layer.integer("__pxTotalOffsetX", -far, far, 0), layer.integer("__pxTotalOffsetY", -far, far, 0));
}

/// Layers may differ in their grid. The room takes the commonest among those with cells, and then the coarsest.
int commonestGrid(const std::vector<Record>& layers, int missing) {
    std::map<int, int> uses{{missing, 0}};
    for (const Record& layer : layers) {
        uses[gridOf(layer)] += layer.keyword("__type") == "entities" ? 0 : 1;
    }
    const auto best =
        *std::ranges::max_element(uses, {}, [](const auto& use) { return std::pair(use.second, use.first); });
    return best.second > 0 ? best.first : missing;
}

class LdtkReader {
public:
    LdtkReader(Reading& reading, const Record& root) : reading_(reading), root_(root), defs_(root.record("defs")) {}

    SourceMap read() && {
        for (const Record& level : root_.records("levels")) {
            readLevel(level);
        }
        for (const Record& world : root_.records("worlds")) {
            for (const Record& level : world.records("levels")) {
                readLevel(level);
            }
        }
        if (map_.levels.empty()) {
            root_.fail("the project has no levels");
        }
        return std::move(map_);
    }

private:
    void readLevel(const Record& entry) {
        const std::string name = entry.text("identifier");
        const std::string external = entry.text("externalRelPath");
        const Place place = entry.place().within("level", name);
        const bool isExternal = entry.find("layerInstances") == nullptr && !external.empty();
        const Record record =
            (isExternal ? reading_.document(place.resolve(external), &place) : entry).named("level", name);
        std::vector<Record> layers = record.records("layerInstances");
        // LDtk lists the top one first.
        std::ranges::reverse(layers);
        const int grid = commonestGrid(layers, root_.integer("defaultGridSize", 1, limits::mapTileSide, 16));
        const auto cells = [&](const char* key) {
            return (record.integer(key, 0, limits::coordinate) + grid - 1) / grid;
        };
        SourceLevel level{.name = name,
                          .key = record.text(record.find("iid") != nullptr ? "iid" : "identifier"),
                          .cellPixels = {grid, grid},
                          .bounds = Box::of({cells("pxWid"), cells("pxHei")}),
                          .properties = ldtkFields(record)};
        if (record.find("bgRelPath") != nullptr) {
            note(level, "The background image is left out.");
        }
        UniqueNames names;
        for (const Record& each : layers) {
            const Record instance = each.named("layer", each.text("__identifier"));
            if (instance.keyword("__type") == "entities") {
                readEntities(instance, level);
                continue;
            }
            SourceLayer layer{.name = names.take(instance.text("__identifier")),
                              .isVisible = instance.flag("visible", true),
                              .isIntGrid = instance.keyword("__type") == "intgrid",
                              .opacity = std::clamp(instance.number("__opacity", 1), 0.0, 1.0)};
            reading_.expectCells(level.bounds.size(), instance.place());
            if (layer.isIntGrid) {
                readIntGrid(instance, level, layer);
            }
            readTiles(instance, level, layer);
            level.layers.push_back(std::move(layer));
        }
        map_.levels.push_back(std::move(level));
    }

    std::optional<Record> definition(const char* list, const std::string& uid) const {
        for (const Record& entry : defs_.records(list)) {
            if (entry.text("uid") == uid) {
                return entry;
            }
        }
        return std::nullopt;
    }

    /// Each cell of the room takes the value under its middle.
    void readIntGrid(const Record& instance, const SourceLevel& level, SourceLayer& layer) {
        const Size size{instance.integer("__cWid", 0, limits::coordinate),
                        instance.integer("__cHei", 0, limits::coordinate)};
        if (instance.find("intGridCsv") == nullptr) {
            instance.fail("it has no \"intGridCsv\"; save the project with LDtk 1.0 or later");
        }
        const std::vector<std::uint32_t> values = listedCells(*instance.find("intGridCsv"), size, instance.place());
        const QPointF offset = offsetOf(instance);
        const int grid = gridOf(instance);
        for (const Point at : level.bounds.points()) {
            const QPointF middle = (QPointF(at.x + 0.5, at.y + 0.5) * level.cellPixels.width - offset) / grid;
            const Point own{static_cast<int>(std::floor(middle.x())), static_cast<int>(std::floor(middle.y()))};
            if (Box::of(size).contains(own)) {
                const int index = own.y * size.width + own.x;
                if (const auto value = static_cast<int>(values[static_cast<std::size_t>(index)]); value != 0) {
                    layer.values.push_back({at, value});
                    layer.legend.try_emplace(value);
                }
            }
        }
        reading_.expectTiles(layer.values.size(), instance.place());
        if (const auto defined = definition("layers", instance.text("layerDefUid"))) {
            for (const Record& value : defined->records("intGridValues")) {
                if (const auto used = layer.legend.find(value.integer("value", 0, INT_MAX, 0));
                    used != layer.legend.end()) {
                    used->second.name = value.text("identifier");
                }
            }
        }
    }

    /// Only tilesets that a layer draws from are read: others serve LDtk's own windows.
    std::uint32_t tilesetOf(const Record& instance) {
        const std::string uid = instance.text("__tilesetDefUid");
        if (const auto known = tilesets_.find(uid); known != tilesets_.end()) {
            return known->second;
        }
        const std::optional<Record> defined = definition("tilesets", uid);
        if (!defined) {
            instance.fail(fmt::format("it has tiles, but the project has no tileset with its uid '{}'", uid));
        }
        const Record record = defined->named("tileset", defined->text("identifier"));
        const int side = record.integer("tileGridSize", 1, limits::mapTileSide);
        SourceTileset tileset{.name = record.text("identifier"),
                              .tileSize = {side, side},
                              .margin = record.integer("padding", 0, limits::tilePixels, 0),
                              .spacing = record.integer("spacing", 0, limits::tilePixels, 0)};
        if (const std::string path = record.text("relPath"); !path.empty()) {
            tileset.sheet = reading_.image(record.place().resolve(path), record.place());
        }
        map_.tilesets.push_back(std::move(tileset));
        return tilesets_[uid] = static_cast<std::uint32_t>(map_.tilesets.size() - 1);
    }

    void readTiles(const Record& instance, SourceLevel& level, SourceLayer& layer) {
        const std::vector<Record> tiles =
            instance.records(instance.keyword("__type") == "tiles" ? "gridTiles" : "autoLayerTiles");
        if (tiles.empty()) {
            return;
        }
        reading_.expectTiles(tiles.size(), instance.place());
        const std::uint32_t index = tilesetOf(instance);
        const SourceTileset& tileset = map_.tilesets[index];
        if (!tileset.sheet) {
            note(level, fmt::format("Tileset '{}' has no image file, so its tiles are left out.", tileset.name));
        }
        const int grid = level.cellPixels.width;
        const int side = tileset.tileSize.width;
        const QPointF offset = offsetOf(instance);
        for (const Record& tile : tiles) {
            const QPoint pixel = (tile.pair("px") + offset).toPoint();
            const Point at = cellsUnder(QRectF(pixel, QSizeF(side, side)), level.cellPixels).topLeft();
            const int id = tile.integer("t", 0, INT_MAX - 1);
            if (tileset.sheet && !tileset.has(id)) {
                instance.fail(fmt::format("tile id {} at ({}, {}) is not in tileset '{}', which has {}", id, at.x, at.y,
                                          tileset.name, counted(tileset.columns() * tileset.rows(), "tile")));
            }
            constexpr std::array flips{Transform::Identity, Transform::FlipX, Transform::FlipY, Transform::Rot180};
            if (tileset.sheet) {
                layer.art.push_back({at,
                                     index,
                                     id,
                                     flips[static_cast<std::size_t>(tile.integer("f", 0, 3, 0))],
                                     {pixel.x() - at.x * grid, pixel.y() + side - (at.y + 1) * grid},
                                     static_cast<float>(std::clamp(tile.number("a", 1), 0.0, 1.0))});
            }
            if (!layer.isIntGrid && level.bounds.contains(at)) {
                layer.values.push_back({at, id + 1});
                layer.legend.try_emplace(id + 1);
            }
        }
    }

    static void readEntities(const Record& instance, SourceLevel& level) {
        for (const Record& entity : instance.records("entityInstances")) {
            const QSizeF size(entity.number("width", 0), entity.number("height", 0));
            const QPointF pivot = entity.find("__pivot") != nullptr ? entity.pair("__pivot") : QPointF();
            const QPointF corner =
                entity.pair("px") + offsetOf(instance) - QPointF(pivot.x() * size.width(), pivot.y() * size.height());
            SourceObject object{.types = {entity.text("__identifier")},
                                .layer = instance.text("__identifier"),
                                .cells = cellsUnder({corner, size}, level.cellPixels),
                                .properties = ldtkFields(entity)};
            for (const Json& tag : entity.json().value("__tags", Json::array())) {
                if (tag.is_string()) {
                    object.types.push_back(tag);
                }
            }
            level.objects.push_back(std::move(object));
        }
    }

    Reading& reading_;
    const Record& root_;
    Record defs_;
    SourceMap map_;
    /// Into `map_.tilesets`, by uid.
    std::map<std::string, std::uint32_t> tilesets_;
};

} // namespace

SourceMap readLdtk(Reading& reading, const Record& root) {
    return LdtkReader(reading, root).read();
}

} // namespace warren::maps
