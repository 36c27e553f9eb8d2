#include "editor/map_files/tiled_reader.h"

#include "core/export/names.h"
#include "core/export/tiled_gid.h"
#include "core/import/words.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/map_files/layer_data.h"
#include "editor/map_files/tiled_tileset.h"

#include <QFileInfo>
#include <QPolygonF>
#include <QTransform>

namespace warren::maps {
namespace {

/// What the groups round a layer do to it.
struct Inherited {
    std::string prefix;
    QPointF offset;
    double opacity = 1;
    bool isVisible = true;
};

struct FoundTile {
    std::uint32_t tileset = 0;
    int tile = 0;
};

const SourceTile& detailsOf(const SourceTileset& tileset, int tile) {
    static const SourceTile plain;
    const auto details = tileset.tiles.find(tile);
    return details == tileset.tiles.end() ? plain : details->second;
}

class TiledReader {
public:
    TiledReader(Reading& reading, const Record& root) : reading_(reading), root_(root) {}

    SourceMap read() && {
        if (const std::string type = root_.keyword("type"); !type.empty() && type != "map") {
            root_.fail(fmt::format("this is a {}, not a map", type));
        }
        if (const std::string orientation = root_.keyword("orientation"); orientation != "orthogonal") {
            root_.fail(orientation.empty()
                           ? "this is neither a Tiled map nor an LDtk project"
                           : fmt::format("the map is {}, and only orthogonal maps can be rooms", orientation));
        }
        level_.name = QFileInfo(root_.place().file).completeBaseName().toStdString();
        level_.cellPixels = {root_.integer("tilewidth", 1, limits::mapTileSide),
                             root_.integer("tileheight", 1, limits::mapTileSide)};
        level_.properties = tiledProperties(root_);
        if (!root_.flag("infinite", false)) {
            level_.bounds = Box::of(sizeOf(root_));
        }
        for (const Record& entry : root_.records("tilesets")) {
            firstIds_[entry.integer("firstgid", 1, gidIdBits)] = static_cast<std::uint32_t>(map_.tilesets.size());
            TiledTileset tileset = readTiledTileset(reading_, entry);
            map_.tilesets.push_back(std::move(tileset.tiles));
            anchors_.push_back(tileset.anchor);
        }
        readLayers(root_, {});
        map_.levels.push_back(std::move(level_));
        return std::move(map_);
    }

private:
    static Size sizeOf(const Record& record) {
        return {record.integer("width", 0, limits::coordinate), record.integer("height", 0, limits::coordinate)};
    }

    void readLayers(const Record& parent, const Inherited& above) {
        for (const Record& entry : parent.records("layers")) {
            const std::string name = above.prefix + entry.text("name");
            const Record layer = entry.named("layer", name);
            const auto offset = [&](const char* key) { return std::clamp(layer.number(key, 0), -1e5, 1e5); };
            const Inherited here{name + '/', above.offset + QPointF(offset("offsetx"), offset("offsety")),
                                 above.opacity * std::clamp(layer.number("opacity", 1), 0.0, 1.0),
                                 above.isVisible && layer.flag("visible", true)};
            const std::string type = layer.keyword("type");
            if (type == "group") {
                readLayers(entry, here);
            } else if (type == "tilelayer") {
                readTileLayer(layer, name, here);
            } else if (type == "objectgroup") {
                for (const Record& object : layer.records("objects")) {
                    readObject(object.named("object", object.text("id")), name, here);
                }
            } else if (here.isVisible) {
                note(level_, fmt::format("Layer '{}' is not made of tiles, and is left out.", name));
            }
            if (here.isVisible && layer.find("tintcolor") != nullptr) {
                note(level_, fmt::format("The tint of layer '{}' is left out.", name));
            }
        }
    }

    void readTileLayer(const Record& record, const std::string& name, const Inherited& here) {
        SourceLayer layer{.name = layerNames_.take(name.empty() ? "Layer" : name),
                          .isVisible = here.isVisible,
                          .opacity = here.opacity};
        const std::vector<Record> chunks = record.records("chunks");
        for (const Record& chunk : chunks) {
            constexpr int far = limits::coordinate;
            readChunk(record, chunk, {chunk.integer("x", -far, far), chunk.integer("y", -far, far)}, here, layer);
        }
        if (chunks.empty() && !root_.flag("infinite", false)) {
            readChunk(record, record, {}, here, layer);
        }
        level_.layers.push_back(std::move(layer));
    }

    void readChunk(const Record& record, const Record& chunk, Point origin, const Inherited& here, SourceLayer& layer) {
        const Size size = chunk.find("width") != nullptr ? sizeOf(chunk) : sizeOf(root_);
        reading_.expectCells(size, record.place());
        static const Json noData;
        const Json* data = chunk.find("data");
        const std::vector<std::uint32_t> cells = layerCells(record, data != nullptr ? *data : noData, size);
        reading_.expectTiles(cells.size() - static_cast<std::size_t>(std::ranges::count(cells, 0U)), record.place());

        const Size cell = level_.cellPixels;
        const Point steps{qRound(here.offset.x() / cell.width), qRound(here.offset.y() / cell.height)};
        const Point shift{qRound(here.offset.x()) - steps.x * cell.width,
                          qRound(here.offset.y()) - steps.y * cell.height};
        for (int index = 0; index < std::ssize(cells); ++index) {
            const std::uint32_t gid = cells[static_cast<std::size_t>(index)];
            const auto id = static_cast<int>(gid & gidIdBits);
            if (id == 0) {
                continue;
            }
            const Point drawnAt = origin + Point{index % size.width, index / size.width};
            const FoundTile found = findTile(id, record, drawnAt);
            const SourceTileset& tileset = map_.tilesets[found.tileset];
            const Point at = drawnAt + steps;
            layer.art.push_back({at, found.tileset, found.tile, transformOfGid(gid), shift + tileset.offset});
            layer.values.push_back({at, id});
            if (!layer.legend.contains(id)) {
                const SourceTile& tile = detailsOf(tileset, found.tile);
                layer.legend[id] = {tile.type, tile.hasCollision || saysSolid(tile.properties)};
                if (tile.isAnimated && here.isVisible) {
                    note(level_, fmt::format("The animated tiles of tileset '{}' stand still.", tileset.name));
                }
            }
            level_.bounds = united(level_.bounds, Box::at(at));
        }
    }

    FoundTile findTile(int id, const Record& user, std::optional<Point> at = {}) const {
        const auto fail = [&](const std::string& why) {
            user.fail(fmt::format("tile id {}{} {}", id, at ? fmt::format(" at ({}, {})", at->x, at->y) : "", why));
        };
        auto entry = firstIds_.upper_bound(id);
        if (entry == firstIds_.begin()) {
            fail("belongs to no tileset");
        }
        --entry;
        const SourceTileset& tileset = map_.tilesets[entry->second];
        if (!tileset.has(id - entry->first)) {
            const int count =
                tileset.sheet ? tileset.columns() * tileset.rows() : static_cast<int>(tileset.tiles.size());
            fail(fmt::format("is not in tileset '{}', which has {} from id {}", tileset.name, counted(count, "tile"),
                             entry->first));
        }
        return {entry->second, id - entry->first};
    }

    static int tileIdOf(const Record& object) {
        return static_cast<int>(listedCells(Json::array({*object.find("gid")}), {1, 1}, object.place())[0] & gidIdBits);
    }

    const std::pair<TiledTileset, int>& tilesetOfTemplate(const Record& file) {
        if (!templateTilesets_.contains(file.place().file)) {
            const Record entry = file.record("tileset");
            templateTilesets_[file.place().file] = {readTiledTileset(reading_, entry),
                                                    entry.integer("firstgid", 1, gidIdBits, 1)};
        }
        return templateTilesets_.at(file.place().file);
    }

    /// An object takes what it lacks from its template, and then from its tile.
    void readObject(const Record& own, const std::string& layer, const Inherited& here) {
        Json merged = own.json();
        Fields properties = tiledProperties(own);
        SourceTile tile;
        QPointF anchor;
        if (const std::string path = own.text("template"); !path.empty()) {
            const Record file = reading_.document(own.place().resolve(path), &own.place());
            const Record model = file.record("object");
            merged.insert(model.json().begin(), model.json().end());
            properties.merge(tiledProperties(model));
            if (model.find("gid") != nullptr) {
                const auto& [tileset, firstId] = tilesetOfTemplate(file);
                tile = detailsOf(tileset.tiles, tileIdOf(model) - firstId);
                anchor = tileset.anchor;
            }
        }
        if (own.find("gid") != nullptr && tileIdOf(own) != 0) {
            const FoundTile found = findTile(tileIdOf(own), own);
            tile = detailsOf(map_.tilesets[found.tileset], found.tile);
            anchor = anchors_[found.tileset];
        }
        const Record object(merged, own.place());
        if (object.find("gid") != nullptr && here.isVisible) {
            note(level_, "Tiles placed as objects are left out of the art.");
        }
        properties.merge(tile.properties);
        const std::string type = tiledClass(object);
        level_.objects.push_back({object.text("name"),
                                  {type.empty() ? tile.type : type},
                                  layer,
                                  cellsUnder(pixelsOf(object, anchor).translated(here.offset), level_.cellPixels),
                                  std::move(properties)});
    }

    static QRectF pixelsOf(const Record& object, QPointF anchor) {
        const QSizeF size(object.number("width", 0), object.number("height", 0));
        QPolygonF shape;
        for (const Record& point : object.records(object.find("polygon") != nullptr ? "polygon" : "polyline")) {
            shape << QPointF(point.number("x"), point.number("y"));
        }
        if (shape.isEmpty()) {
            shape = QRectF(QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size);
        }
        return QTransform::fromTranslate(object.number("x", 0), object.number("y", 0))
            .rotate(object.number("rotation", 0))
            .map(shape)
            .boundingRect();
    }

    Reading& reading_;
    const Record& root_;
    SourceMap map_;
    SourceLevel level_;
    /// Each tileset's index, by its first id.
    std::map<int, std::uint32_t> firstIds_;
    std::vector<QPointF> anchors_;
    std::map<QString, std::pair<TiledTileset, int>> templateTilesets_;
    UniqueNames layerNames_;
};

} // namespace

SourceMap readTiled(Reading& reading, const Record& root) {
    return TiledReader(reading, root).read();
}

} // namespace warren::maps
