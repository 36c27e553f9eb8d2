#include "editor/map_files/tiled_tileset.h"

#include "core/model/limits.h"
#include "editor/map_files/layer_data.h"

#include <QColor>

#include <fmt/format.h>

namespace warren::maps {
namespace {

void addProperties(const Record& owner, const std::string& prefix, Fields& fields) {
    // Before Tiled 1.2, JSON had an object here.
    if (const Json* old = owner.find("properties"); old != nullptr && old->is_object()) {
        addFields(*old, prefix, fields);
        return;
    }
    for (const Record& entry : owner.records("properties")) {
        const std::string name = prefix + entry.text("name");
        const std::string type = entry.keyword("type");
        const Record property = entry.named("property", name);
        if (type == "class") {
            addProperties(property, name + '.', fields);
            addFields(property.json().value("value", Json()), name + '.', fields);
        } else if (type == "bool") {
            fields[name] = property.flag("value", false);
        } else if (type == "float") {
            fields[name] = property.text("value").empty() ? 0.0 : property.number("value");
        } else if (type == "int" || type == "object") {
            bool isWhole = true;
            const QString text = QString::fromStdString(property.text("value"));
            fields[name] = std::int64_t{text.isEmpty() ? 0 : text.toLongLong(&isWhole)};
            if (!isWhole) {
                property.fail(fmt::format("it must be a whole number, not \"{}\"", text.left(40).toStdString()));
            }
        } else if (type != "list") {
            fields[name] = property.text("value");
        }
    }
}

std::optional<SourceImage> imageOf(Reading& reading, const Record& owner) {
    std::optional<SourceImage> image;
    if (const std::string path = owner.text("image"); !path.empty()) {
        image = reading.image(owner.place().resolve(path), owner.place());
    } else if (owner.find("imagedata") != nullptr) {
        image = Reading::embeddedImage(fromBase64(owner.text("imagedata"), owner.place()), owner.place());
    }
    const QColor key('#' + QString::fromStdString(owner.text("transparentcolor")).remove('#'));
    if (image && key.isValid()) {
        image->keyColour = {static_cast<std::uint8_t>(key.red()), static_cast<std::uint8_t>(key.green()),
                            static_cast<std::uint8_t>(key.blue())};
    }
    return image;
}

SourceTile readTile(Reading& reading, const Record& entry) {
    SourceTile tile{.type = tiledClass(entry), .properties = tiledProperties(entry), .image = imageOf(reading, entry)};
    tile.hasCollision = entry.find("objectgroup") != nullptr && !entry.record("objectgroup").records("objects").empty();
    tile.isAnimated = entry.find("animation") != nullptr;
    if (tile.image) {
        const auto pixels = [&](const char* key, int missing) {
            return entry.integer(key, 0, limits::sheetSide, missing);
        };
        tile.pixels = Box::of({pixels("width", tile.image->size.width), pixels("height", tile.image->size.height)}) +
                      Point{pixels("x", 0), pixels("y", 0)};
    }
    return tile;
}

QPointF anchorNamed(const QString& alignment) {
    if (alignment.isEmpty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto along = [&](const char* start, const char* end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

} // namespace

Fields tiledProperties(const Record& owner) {
    Fields fields;
    addProperties(owner, "", fields);
    return fields;
}

std::string tiledClass(const Record& owner) {
    return owner.text(owner.text("type").empty() ? "class" : "type");
}

TiledTileset readTiledTileset(Reading& reading, const Record& entry) {
    const std::string source = entry.text("source");
    const Place namedBy = entry.place().within("tileset", source);
    const Record whole = source.empty() ? entry : reading.document(namedBy.resolve(source), &namedBy);
    const Record record = whole.named("tileset", whole.text("name"));
    const auto pixels = [&](const char* key, int least, std::optional<int> missing) {
        return record.integer(key, least, limits::tilePixels, missing);
    };
    SourceTileset tileset{.name = record.text("name"), .sheet = imageOf(reading, record)};
    if (tileset.sheet) {
        tileset.tileSize = {pixels("tilewidth", 1, {}), pixels("tileheight", 1, {})};
        tileset.margin = pixels("margin", 0, 0);
        tileset.spacing = pixels("spacing", 0, 0);
    }
    if (record.find("tileoffset") != nullptr) {
        const Record offset = record.record("tileoffset");
        constexpr int most = limits::tilePixels;
        tileset.offset = {offset.integer("x", -most, most, 0), offset.integer("y", -most, most, 0)};
    }
    if (const Json* old = record.find("tiles"); old != nullptr && old->is_object()) {
        for (const auto& [id, tile] : old->items()) {
            tileset.tiles[QByteArray::fromStdString(id).toInt()] = readTile(reading, {tile, record.place()});
        }
    } else {
        for (const Record& tile : record.records("tiles")) {
            tileset.tiles[tile.integer("id", 0, INT_MAX)] = readTile(reading, tile);
        }
    }
    return {std::move(tileset), anchorNamed(QString::fromStdString(record.keyword("objectalignment")))};
}

} // namespace warren::maps
