#include "core/play/buckets.h"
#include "plugins/tiled/tiled_map.h"

#include <QXmlStreamWriter>

#include <fmt/format.h>

namespace warren::tiled {
namespace {

/// XML cannot hold most control characters even escaped, so each becomes its visible symbol.
QString xmlText(const std::string& text) {
    constexpr char16_t firstControlPicture = 0x2400;
    QString converted = QString::fromStdString(text);
    for (QChar& letter : converted) {
        if (letter < u' ' && letter != u'\n' && letter != u'\r' && letter != u'\t') {
            letter = QChar(firstControlPicture + letter.unicode());
        } else if (letter.unicode() > QChar::ReplacementCharacter) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return converted;
}

std::string csvOf(const std::vector<std::uint32_t>& gids, int width) {
    std::string text;
    for (const std::uint32_t index : indexesOf(gids)) {
        if (index % static_cast<std::uint32_t>(width) == 0) {
            text += '\n';
        }
        const fmt::format_int digits(gids[index]);
        text.append(digits.data(), digits.size()).push_back(',');
    }
    text.back() = '\n';
    return text;
}

class TmxWriter {
public:
    TmxWriter() : xml_(&text_) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    std::string ofMap(const Map& map, Storage storage) {
        open("map");
        set("version", formatVersion).set("orientation", "orthogonal").set("renderorder", "right-down");
        set("width", map.size.width).set("height", map.size.height);
        set("tilewidth", map.cellPixels).set("tileheight", map.cellPixels).set("infinite", 0);
        set("backgroundcolor", backgroundColour);
        set("nextlayerid", map.layers.size() + 1).set("nextobjectid", map.nextObjectId);
        write(map.properties);
        for (const MapTileset& tileset : map.tilesets) {
            open("tileset").set("firstgid", tileset.firstGid);
            if (storage.embedsTilesets) {
                write(tileset, tileset.path + ".png");
            } else {
                set("source", tileset.path + ".tsx");
            }
            close();
        }
        for (const std::uint32_t index : indexesOf(map.layers)) {
            write(map.layers[index], index + 1, map.size, storage);
        }
        return finish();
    }

    std::string ofTileset(const MapTileset& tileset) {
        open("tileset").set("version", formatVersion);
        write(tileset, tileset.imageFromOwnFile());
        return finish();
    }

private:
    TmxWriter& open(const char* element) {
        xml_.writeStartElement(element);
        return *this;
    }
    TmxWriter& set(const char* name, const auto& value) {
        xml_.writeAttribute(name, xmlText(fmt::to_string(value)));
        return *this;
    }
    void close() { xml_.writeEndElement(); }
    std::string finish() {
        xml_.writeEndDocument();
        return R"(<?xml version="1.0" encoding="UTF-8"?>)"
               "\n" +
               text_.trimmed().toStdString() + '\n';
    }

    void write(const std::vector<Property>& properties) {
        if (properties.empty()) {
            return;
        }
        open("properties");
        for (const Property& property : properties) {
            open("property").set("name", property.name).set("type", property.type);
            std::visit([&](const auto& value) { set("value", value); }, property.value);
            close();
        }
        close();
    }

    void write(const Object& object) {
        open("object").set("id", object.id);
        if (!object.type.empty()) {
            set("name", object.name).set("type", object.type);
        }
        if (object.gid != 0) {
            set("gid", object.gid);
        }
        set("x", object.at.x).set("y", object.at.y);
        if (object.polygon.empty()) {
            set("width", object.size.width).set("height", object.size.height);
        }
        if (object.rotation != 0) {
            set("rotation", object.rotation);
        }
        write(object.properties);
        if (!object.polygon.empty()) {
            std::string points;
            for (const Point point : object.polygon) {
                points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x, point.y);
            }
            open("polygon").set("points", points).close();
        }
        close();
    }

    void write(const MapTileset& tileset, const std::string& image) {
        const SheetFile& sheet = *tileset.sheet;
        set("name", sheet.name).set("tilewidth", sheet.tileSize.width).set("tileheight", sheet.tileSize.height);
        set("spacing", sheet.spacing).set("margin", sheet.margin);
        set("tilecount", sheet.tileCount()).set("columns", sheet.columns);
        if (sheet.offset != Point{}) {
            open("tileoffset").set("x", sheet.offset.x).set("y", sheet.offset.y).close();
        }
        open("image").set("source", image);
        set("width", sheet.imageSize.width).set("height", sheet.imageSize.height).close();
        for (const std::uint32_t tile : indexesOf(tileset.solidTypes)) {
            open("tile").set("id", tile).set("type", tileset.solidTypes[tile]);
            open("objectgroup").set("draworder", "index");
            write(tileset.collisionShape());
            close();
            close();
        }
    }

    void write(const Layer& layer, std::uint32_t id, Size size, Storage storage) {
        const bool holdsTiles = !layer.gids.empty();
        open(holdsTiles ? "layer" : "objectgroup").set("id", id).set("name", layer.name);
        if (holdsTiles) {
            set("width", size.width).set("height", size.height);
        } else {
            set("draworder", "index");
        }
        set("opacity", layer.opacity).set("visible", layer.visible ? 1 : 0);
        write(layer.properties);
        if (holdsTiles) {
            open("data").set("encoding", storage.compressed ? "base64" : "csv");
            if (storage.compressed) {
                set("compression", "zlib");
            }
            xml_.writeCharacters(
                QString::fromLatin1(storage.compressed ? compressedGids(layer.gids) : csvOf(layer.gids, size.width)));
            close();
        }
        for (const Object& object : layer.objects) {
            write(object);
        }
        close();
    }

    /// Writing to a string is several times quicker than to a device, but leaves the declaration to us.
    QString text_;
    QXmlStreamWriter xml_;
};

} // namespace

std::string tmxText(const Map& map, Storage storage) {
    return TmxWriter().ofMap(map, storage);
}

std::string tsxText(const MapTileset& tileset) {
    return TmxWriter().ofTileset(tileset);
}

} // namespace warren::tiled
